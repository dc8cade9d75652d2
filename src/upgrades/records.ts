import * as v from 'valibot';
import { gameNamed, type Games } from '../core/game.ts';
import { packed } from '../core/record.ts';
import { newClass } from '../matches/rules/class-info.ts';
import { matchRecords } from '../matches/rules/record.ts';
import type { Line } from '../storage/backup.ts';
import { attempt, homework, roster } from './classes.ts';
import { OldRoundSchema, roundOf, SetupSchema } from './game-data.ts';
import { HOST_DEVICE, releasedPlayerId } from './identity.ts';
import { matchOf, upgradeMatch } from './matches.ts';
import { splitKey, type OldRecord } from './old-record.ts';

type Data = OldRecord['data'];

const RENAMED: Record<string, string> = {
  board: 'class',
  '2048-daily-game': '2048-game',
  '2048-shelf': '2048-best',
  '2048-daily': '2048-best',
  'hosted-room': 'open-room',
  'hosted-round': 'earlier-round',
};

function practice(data: Data): Data {
  const { pools } = v.parse(
    v.object({ pools: v.record(v.string(), v.object({ dealt: v.number() })) }),
    data,
  );
  const dealt = Object.values(pools).reduce((sum, pool) => sum + pool.dealt, 0);
  // A player from before Auto keeps the level that they had.
  return { auto: null, guided: false, ...data, dealt };
}

/** The first release kept only a total. Such totals share a tally, so that the higher stands. */
function classic(data: Data, version: number): Data {
  if (version > 1) return data;
  const { score, ...run } = v.parse(v.looseObject({ score: v.number() }), data);
  const origin = `first-release ${score}`;
  const tally = { origin, all: { hands: 0, points: score } };
  return { ...run, tallies: score === 0 ? {} : { [origin]: tally } };
}

const RoomSchema = v.looseObject({
  setup: SetupSchema,
  usualSetup: v.optional(SetupSchema),
  seats: v.array(
    v.looseObject({
      typedName: v.string(),
      givenName: v.optional(v.string()),
      isHost: v.boolean(),
      device: v.optional(v.string(), ''),
    }),
  ),
  nextSeat: v.number(),
  log: v.array(v.looseObject({ event: v.string() })),
  match: v.nullable(
    v.looseObject({ id: v.string(), setup: SetupSchema, rounds: v.array(OldRoundSchema) }),
  ),
});

function openRoom(data: Data): Data {
  const { seats, log, match, ...room } = v.parse(RoomSchema, data.room);
  const rounds = match?.rounds.map((round) => roundOf(match.setup.game, round));
  return {
    earlier: 0,
    ...data,
    room: {
      played: [],
      ...room,
      seats: seats.map((seat) => ({
        heardIn: match?.id,
        ...seat,
        player: releasedPlayerId(
          seat.isHost ? HOST_DEVICE : seat.device,
          seat.givenName ?? seat.typedName,
        ),
      })),
      log: log.filter(({ event }) => event !== 'outdated'),
      match: match && { firstLateSeat: room.nextSeat, ...match, rounds },
    },
  };
}

function earlierRound(data: Data): object {
  const { setup, rounds } = v.parse(
    v.object({ setup: SetupSchema, rounds: v.tuple([OldRoundSchema]) }),
    data,
  );
  return roundOf(setup.game, rounds[0]);
}

const CHANGES: Record<string, (data: Data, version: number) => object> = {
  '24-practice': practice,
  '24-classic': classic,
  // The first release's was a named TOP10.
  board: (data, version) =>
    version > 1 ? data : newClass(String(data.name), Number(data.savedAt)),
  roster,
  homework,
  'homework-attempt': attempt,
  'hosted-room': openRoom,
  'hosted-round': earlierRound,
};

function renamed(type: string): string {
  return RENAMED[type] ?? type;
}

/** Records of one subject have to be turned together. */
export function subjectOf(record: { type: string; id: string }): string {
  const match = matchOf(record);
  return match === undefined ? `${record.type}/${record.id}` : `report/${match}`;
}

/**
 * Turns the records of one subject, or throws. The lines have yet to be checked. Unless `isWhole`, more
 * of the subject may have been turned before.
 */
export function upgradeSubject(old: readonly OldRecord[], games: Games, isWhole = true): Line[] {
  const id = old[0] && matchOf(old[0]);
  if (id === undefined)
    return old.map(({ type, id, version, data }) => {
      const deleted = splitKey(id);
      return {
        type: renamed(type),
        id: type === 'deletion' ? `${renamed(deleted.type)}/${deleted.id}` : id,
        data: CHANGES[type]?.(data, version) ?? data,
      };
    });
  const type = matchRecords(games);
  const { matches, deletedAt } = upgradeMatch(
    id,
    old,
    ({ game, settings }) => gameNamed(games, game).ranking(settings).id,
    isWhole,
  );
  return [
    ...(deletedAt
      ? [{ type: 'deletion', id: `${type.name}/${id}`, data: { savedAt: deletedAt } }]
      : []),
    ...matches.map(([each, match]) => ({ type: type.name, id: each, data: packed(type, match) })),
  ];
}
