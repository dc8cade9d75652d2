import * as v from 'valibot';
import { higher, mergeByKey } from '../../../../core/record.ts';
import { FiniteSchema } from '../../../../core/schema.ts';
import { CLASSIC } from '../hands/settings.ts';
import { laterRun, RUN_ENTRIES, runRecords, type Mode } from './runs.ts';

// The score is worked out from a tally for each device, so that two devices' points add up and no
// hand counts twice.

const CountedSchema = v.object({ hands: FiniteSchema, points: FiniteSchema });
type Counted = v.InferOutput<typeof CountedSchema>;

const TallySchema = v.object({
  /** Where and when this score was begun, or JOINED once two scores have met. */
  origin: v.string(),
  all: CountedSchema,
  /** What `all` was at the last reset. */
  cleared: v.optional(CountedSchema),
});
type Tally = v.InferOutput<typeof TallySchema>;

const ClassicSchema = v.object({ ...RUN_ENTRIES, tallies: v.record(v.string(), TallySchema) });
export type Classic = v.InferOutput<typeof ClassicSchema>;

const JOINED = 'joined';
/** Starts the origin of a total that counts no hands. Two such may share points, so only the higher stands. */
const FIRST_RELEASE = 'first-release';

function mergeTallies(a: Tally, b: Tally): Tally {
  const further = (one: Counted, other: Counted): Counted =>
    higher(one, other, ({ hands }) => [hands]);
  const cleared = a.cleared && b.cleared ? further(a.cleared, b.cleared) : (a.cleared ?? b.cleared);
  return { origin: a.origin, all: further(a.all, b.all), ...(cleared && { cleared }) };
}

export const classicRecords = runRecords('24-classic', ClassicSchema, (stored, incoming) => ({
  ...laterRun(stored, incoming),
  tallies: mergeByKey(stored.tallies, incoming.tallies, mergeTallies),
}));

function pointsByOrigin({ tallies }: Classic): Map<string, number> {
  const points = new Map<string, number>();
  for (const { origin, all, cleared } of Object.values(tallies))
    if (all.hands !== cleared?.hands)
      points.set(origin, (points.get(origin) ?? 0) + all.points - (cleared?.points ?? 0));
  return points;
}

/** Where scores that were begun apart meet, one below zero takes nothing from another. */
export function classicScore(run: Classic): number {
  const points = pointsByOrigin(run);
  const joined = points.get(JOINED) ?? 0;
  points.delete(JOINED);
  const ranked = [...points].sort(([, a], [, b]) => b - a);
  const outdone = ranked.filter(([origin]) => origin.startsWith(FIRST_RELEASE)).slice(1);
  const [best = 0, ...others] = ranked
    .filter((entry) => !outdone.includes(entry))
    .map(([, sum]) => sum);
  return others.reduce((sum, other) => sum + Math.max(0, other), joined + best);
}

export function resetClassic(run: Classic): Classic {
  const cleared = Object.entries(run.tallies).map(([key, tally]) => [
    key,
    { ...tally, cleared: tally.all },
  ]);
  return { ...run, hand: null, tallies: Object.fromEntries(cleared) };
}

export function classicOn(device: string): Mode<Classic> {
  return {
    records: classicRecords,
    settings: CLASSIC,
    timed: true,
    scored: true,
    fresh: { savedAt: 0, hand: null, tallies: {} },
    count(run, { outcome }, now) {
      if (!outcome?.points) return run;
      // The stored score may only be out of reach, so a new one never takes its tally.
      const [first = `${device}-${now}`, ...others] = pointsByOrigin(run).keys();
      const origin = others.length > 0 ? JOINED : first;
      const key = `${device} ${origin}`;
      const { hands, points } = run.tallies[key]?.all ?? { hands: 0, points: 0 };
      const all = { hands: hands + 1, points: points + outcome.points };
      return { ...run, tallies: { ...run.tallies, [key]: { ...run.tallies[key], origin, all } } };
    },
  };
}
