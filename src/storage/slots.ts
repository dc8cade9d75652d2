import { reportFailure } from '../core/failures.ts';
import { parseJson, type Schema } from '../core/schema.ts';

/** A small value that must be there at once. */
export interface Slot<Value> {
  read(): Value | undefined;
  /** False if the browser refused it. */
  write(value: Value | undefined): boolean;
}

/** A `tab` slot is for this tab alone, and outlives its reloads. */
export type Scope = 'device' | 'tab';

export type Area = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** Named values in localStorage and sessionStorage. Where those fail, a slot reads as empty. */
export class Slots {
  readonly #areaOf: (scope: Scope) => Area;
  readonly #prefix: string;

  /** A function, since even naming `localStorage` throws where a browser blocks it. */
  constructor(areaOf: (scope: Scope) => Area, prefix = 'twofour:') {
    this.#areaOf = areaOf;
    this.#prefix = prefix;
  }

  /** The slots whose names have this start, by the rest of their names. */
  within(start: string): Slots {
    return new Slots(this.#areaOf, this.#prefix + start);
  }

  text(name: string, scope: Scope = 'device'): Slot<string> {
    const key = this.#prefix + name;
    return {
      read: () => this.#use(scope, (area) => area.getItem(key)) ?? undefined,
      write: (text) =>
        this.#use(scope, (area) => {
          if (text === undefined) area.removeItem(key);
          else area.setItem(key, text);
          return true;
        }) ?? false,
    };
  }

  /** The device's storage can be full. The tab has a quota of its own, and outlives a reload. */
  sturdy(name: string): Slot<string> {
    const [device, tab] = [this.text(name), this.text(name, 'tab')];
    return {
      read: () => tab.read() ?? device.read(),
      write: (text) => tab.write(device.write(text) ? undefined : text),
    };
  }

  /** Checked as it is read. */
  json<Value>(name: string, schema: Schema<Value>, scope?: Scope): Slot<Value> {
    const text = this.text(name, scope);
    return {
      read() {
        const stored = text.read();
        const value = parseJson(schema, stored);
        if (stored !== undefined && value === undefined)
          reportFailure('reading a slot', `${name.split('/')[0]} has the wrong shape.`);
        return value;
      },
      write: (value) => text.write(JSON.stringify(value)),
    };
  }

  /** False too where the browser blocks it. */
  isEmpty(): boolean {
    return this.names('').length === 0 && this.text('empty').write(undefined);
  }

  /** The rest of each name that starts with `start`. */
  names(start: string, scope: Scope = 'device'): string[] {
    const keys = this.#use(scope, (area) =>
      Array.from({ length: area.length }, (_, index) => area.key(index)),
    );
    const prefix = this.#prefix + start;
    return (keys ?? []).flatMap((key) => (key?.startsWith(prefix) ? key.slice(prefix.length) : []));
  }

  #use<Value>(scope: Scope, action: (area: Area) => Value): Value | undefined {
    try {
      return action(this.#areaOf(scope));
    } catch (error) {
      reportFailure('using web storage', error);
      return undefined;
    }
  }
}
