import { parseJson, type Schema } from '../core/schema.ts';

const PREFIX = 'twofour:';

export interface Slot<Value> {
  read(): Value | undefined;
  write(value: Value | undefined): void;
}

/** Reading `localStorage` at all can throw, where a browser blocks storage. */
function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** A small value that must be there at once: for this device, or with `tab` for this tab alone. */
export function slot<Value>(
  name: string,
  schema: Schema<Value>,
  scope: 'device' | 'tab' = 'device',
): Slot<Value> {
  const area = (): Storage => (scope === 'tab' ? sessionStorage : localStorage);
  const key = PREFIX + name;
  return {
    read: () =>
      parseJson(
        schema,
        attempt(() => area().getItem(key)),
      ),
    write: (value) =>
      attempt(() =>
        value === undefined ? area().removeItem(key) : area().setItem(key, JSON.stringify(value)),
      ),
  };
}

/** The rest of each name that starts with `start`. */
export function slotNames(start: string): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice((PREFIX + start).length));
}
