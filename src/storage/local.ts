import { parseJson, type Schema } from '../core/schema.ts';
import { textSlot, type Scope, type Slot } from './text-slot.ts';

export { slotNames, type Slot } from './text-slot.ts';

/** A small value that must be there at once, checked as it is read. */
export function slot<Value>(name: string, schema: Schema<Value>, scope?: Scope): Slot<Value> {
  const text = textSlot(name, scope);
  return {
    read: () => parseJson(schema, text.read()),
    write: (value) => text.write(JSON.stringify(value)),
  };
}
