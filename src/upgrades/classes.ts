import * as v from 'valibot';
import { GIVEN_UP_MS } from '../classes/rules/homework/to-do.ts';
import { LISTED, unchanged } from '../classes/rules/pupils/roster.ts';
import { stampedSchema } from '../core/record.ts';
import { dealOf } from './game-data.ts';
import { releasedMark, releasedPlayerId } from './identity.ts';

// The teacher's links were already under what is now a player's id, so they stay as they are.

function mapValues<From, To>(all: Record<string, From>, turn: (each: From) => To): object {
  return Object.fromEntries(Object.entries(all).map(([id, each]) => [id, turn(each)]));
}

const RosterSchema = v.looseObject({
  pupils: v.record(
    v.string(),
    v.looseObject({
      name: stampedSchema(v.string()),
      otherNames: v.array(v.string()),
      fate: stampedSchema(v.string()),
    }),
  ),
});

export function roster(data: unknown): object {
  const { pupils, ...rest } = v.parse(RosterSchema, data);
  const entries = mapValues(pupils, ({ otherNames, ...entry }) => {
    // Only the last change of name had a time.
    const until = Math.max(
      entry.name.savedAt,
      entry.fate.value === LISTED ? 0 : entry.fate.savedAt,
    );
    const formerNames = Object.fromEntries(otherNames.map((mark) => [mark, until]));
    return { ...entry, formerNames, label: unchanged(''), left: unchanged(null), from: [] };
  });
  return { ...rest, pupils: entries, given: {} };
}

const HomeworkSchema = v.looseObject({
  group: v.string(),
  task: v.looseObject({ deals: v.array(v.unknown()) }),
  papers: v.record(
    v.string(),
    v.looseObject({ at: v.number(), name: v.string(), device: v.string(), renames: v.number() }),
  ),
});

export function homework(data: unknown): object {
  const { group, task, papers, ...rest } = v.parse(HomeworkSchema, data);
  // The go that finished first counted, and of two copies the one whose name was put right.
  const received = mapValues(papers, ({ renames, ...paper }) => ({
    ...paper,
    player: releasedPlayerId(paper.device, paper.name),
    oldMark: releasedMark(paper.name),
    receivedAt: paper.at - renames,
  }));
  const deals = task.deals.map((deal) => dealOf('24', deal));
  return { ...rest, classId: group, task: { ...task, deals }, papers: received };
}

const AttemptSchema = v.looseObject({
  isReceived: v.boolean(),
  finished: v.nullable(v.looseObject({ at: v.number() })),
});

/** Nothing said whether a link had been sent. Only recent work goes on Home, or a year's would. */
export function attempt(data: unknown): object {
  const { isReceived, ...rest } = v.parse(AttemptSchema, data);
  const isLongAgo = rest.finished && Date.now() - rest.finished.at > GIVEN_UP_MS;
  return { ...rest, standing: isReceived ? 'received' : isLongAgo ? 'sent' : 'kept' };
}
