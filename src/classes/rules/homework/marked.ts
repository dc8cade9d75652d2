import type { Exercise } from '../../../core/game.ts';
import type { Player } from '../../../matches/rules/player.ts';
import { groupBy } from '../group-by.ts';
import type { People, Activity } from '../pupils/people.ts';

/** A hand-in, as the teacher's device has judged it. */
export interface HomeworkResult {
  /** The homework's id. */
  homework: string;
  player: Player;
  /** When the pupil finished. */
  at: number;
  isLate: boolean;
  /** `solvedMs` is null for a hand that was missed. */
  turns: { exercise: Exercise; solvedMs: number | null }[];
}

export type WhoAndWhen = Pick<HomeworkResult, 'homework' | 'player' | 'at'>;

/**
 * What hand-ins say of who is who: when each name was first and last seen, and which names did one
 * homework on one device. Those sit together, so that a sibling isn't taken for the device's owner.
 */
export function handInActivities(handIns: readonly WhoAndWhen[]): Activity[] {
  const byDevice = groupBy(handIns, ({ player }) => player.device);
  return [...byDevice.values()].flatMap((own) => {
    own.sort((a, b) => a.at - b.at);
    const isShared = own.some(({ player }) => player.signature !== own[0]?.player.signature);
    const telling = isShared ? own : [...own.slice(0, 1), ...own.slice(1).slice(-1)];
    const byHomework = new Map<string, Player[]>();
    return telling.map(({ homework, player, at }) => {
      const others = byHomework.get(homework)?.filter(({ keys }) => keys[0] !== player.keys[0]);
      const players = [...(others ?? []), player];
      byHomework.set(homework, players);
      return { at, players };
    });
  });
}

/** Each person's first hand-in of each homework, oldest first. A second go knows the answers. */
export function counted<HandIn extends WhoAndWhen>(
  handIns: readonly HandIn[],
  { personOf }: Pick<People, 'personOf'>,
): HandIn[] {
  const seen = new Set<string>();
  return [...handIns]
    .sort((a, b) => a.at - b.at || (a.player.signature < b.player.signature ? -1 : 1))
    .filter(({ homework, player }) => {
      const person = personOf(player);
      if (!person || person.isErased) return false;
      const { size } = seen;
      return seen.add(`${homework} ${person.id}`).size > size;
    });
}
