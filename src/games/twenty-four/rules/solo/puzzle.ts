import * as v from 'valibot';
import { UNTIMED } from '../hands/settings.ts';
import { RUN_ENTRIES, runRecords, type Mode, type Run } from './runs.ts';

/** One hand from a link. It may have no solution. */
export const puzzle: Mode<Run> = {
  records: runRecords<Run>('24-puzzle', v.object(RUN_ENTRIES)),
  settings: { ...UNTIMED, unsolvable: true },
  timed: false,
  unrated: true,
  fresh: { savedAt: 0, hand: null },
  count: (run) => run,
};
