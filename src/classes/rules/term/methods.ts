import { parseHandKey } from '../../../games/twenty-four/rules/hands/hands.ts';
import { plainestMethod } from '../../../games/twenty-four/rules/solver/hand-methods.ts';
import type { MethodFigures } from '../../../games/twenty-four/rules/solver/method-figures.ts';
import { METHODS, type Method } from '../../../games/twenty-four/rules/solver/method-names.ts';
import { Tally } from './tally.ts';

const methodByKey = new Map<string, Method | undefined>();

/** Counts each hand under the method of its plainest way, whichever way a pupil found. */
export class MethodTallies {
  readonly #tallies = new Map(METHODS.map((method) => [method, new Tally()]));

  of(key: string): Tally | undefined {
    if (!methodByKey.has(key)) methodByKey.set(key, plainestMethod(parseHandKey(key) ?? []));
    const method = methodByKey.get(key);
    return method && this.#tallies.get(method);
  }

  get figures(): MethodFigures[] {
    return [...this.#tallies].map(([method, { played, solved, typicalMs }]) => ({
      method,
      played,
      solved,
      typicalMs,
    }));
  }
}
