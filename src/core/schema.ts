import * as v from 'valibot';

export type Schema<Value> = v.GenericSchema<unknown, Value>;

export function integer(min = 0, max = Number.MAX_SAFE_INTEGER): Schema<number> {
  return v.custom<number>(
    (value) => Number.isInteger(value) && (value as number) >= min && (value as number) <= max,
  );
}

export function matching(pattern: RegExp): Schema<string> {
  return v.custom<string>((value) => typeof value === 'string' && pattern.test(value));
}

export function shortText(maxLength: number): Schema<string> {
  return v.custom<string>((value) => typeof value === 'string' && value.length <= maxLength);
}

export function listOf<Item>(item: Schema<Item>, most: number, least = 0): Schema<Item[]> {
  return v.custom<Item[]>(
    (value) =>
      Array.isArray(value) &&
      value.length >= least &&
      value.length <= most &&
      value.every((each) => parseValue(item, each) !== undefined),
  );
}

export const FiniteSchema: Schema<number> = v.custom<number>(Number.isFinite);
export const SeedSchema = integer(0, 2 ** 32 - 1);

export function parseValue<Value>(schema: Schema<Value>, value: unknown): Value | undefined {
  const result = v.safeParse(schema, value, { abortEarly: true });
  return result.success ? result.output : undefined;
}

/** Undefined unless `text` is JSON of the right size and shape. */
export function parseJson<Value>(
  schema: Schema<Value>,
  text: unknown,
  maxLength = Infinity,
): Value | undefined {
  if (typeof text !== 'string' || text.length > maxLength) return undefined;
  try {
    return parseValue(schema, JSON.parse(text));
  } catch {
    return undefined;
  }
}
