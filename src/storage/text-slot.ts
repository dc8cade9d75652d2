const PREFIX = 'twofour:';

export interface Slot<Value> {
  read(): Value | undefined;
  write(value: Value | undefined): void;
}

/** A `tab` slot is for this tab alone, and outlives its reloads. */
export type Scope = 'device' | 'tab';

/** Reading `localStorage` at all can throw, where a browser blocks storage. */
function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function textSlot(name: string, scope: Scope = 'device'): Slot<string> {
  const area = (): Storage => (scope === 'tab' ? sessionStorage : localStorage);
  const key = PREFIX + name;
  return {
    read: () => attempt(() => area().getItem(key)) ?? undefined,
    write: (text) =>
      attempt(() => (text === undefined ? area().removeItem(key) : area().setItem(key, text))),
  };
}

/** The rest of each name that starts with `start`. */
export function slotNames(start: string): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice((PREFIX + start).length));
}
