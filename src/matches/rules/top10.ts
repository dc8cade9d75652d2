import { PUBLIC_PLACES, type Ranking } from '../../core/game.ts';
import { addFigures, meanMs, type Figures } from '../../core/results.ts';
import type { Person, PersonOf, Player } from './player.ts';
import { figuresAt, type MatchSummary } from './summary.ts';
import type { Top10, Top10Row } from './top10-rows.ts';

/** A projector room shows only its leaders, and nobody who has yet to score. */
export function isShown({ rank, result }: Top10Row, isProjector: boolean): boolean {
  return isProjector ? rank <= PUBLIC_PLACES && result > 0 : rank <= 10;
}

/** The scores of one player, or of several who are one person. */
interface Scorer {
  /** The latest first. */
  players: [Player, ...Player[]];
  /** In a class. */
  person: Person | undefined;
  figures: Figures;
  /** The places of their matches. */
  matches: number[];
}

function scorersIn(matches: readonly MatchSummary[], personOf: PersonOf): Scorer[] {
  const scorers = new Map<string, Scorer>();
  matches.forEach((match, index) =>
    match.players.forEach((player, place) => {
      const figures = figuresAt(match, place);
      const person = personOf(player, match.id);
      if (figures.played === 0 || person?.isErased) return;
      const key = person?.id ?? player.signature;
      const scorer = scorers.get(key);
      if (!scorer)
        return void scorers.set(key, { players: [player], person, figures, matches: [index] });
      if (scorer.players[0] !== player)
        scorer.players = [player, ...scorer.players.filter((each) => each !== player)];
      scorer.figures = addFigures(scorer.figures, figures);
      scorer.matches.push(index);
    }),
  );
  return [...scorers.values()];
}

function absorb(scorer: Scorer, other: Scorer): void {
  const isLater = Number(other.matches.at(-1)) >= Number(scorer.matches.at(-1));
  const [first, second] = isLater ? [other, scorer] : [scorer, other];
  scorer.players = [...first.players, ...second.players];
  scorer.matches = [...second.matches, ...first.matches];
  scorer.figures = addFigures(scorer.figures, other.figures);
}

function haveMet(a: Scorer, b: Scorer): boolean {
  const own = new Set(a.matches);
  return b.matches.some((match) => own.has(match));
}

/** Outside a class, scores that share a player or a name are one person's, unless both played in one match. */
function joinByName(scorers: readonly Scorer[]): Scorer[] {
  const byKey = new Map<string, Scorer>();
  const people = new Set<Scorer>();
  for (const scorer of scorers) {
    const [{ id, keys: own }] = scorer.players;
    // The surest come first: the player, both names together, then the one that the host gave.
    const keys = [`\t${id}`, own.join('\n'), ...[...own].reverse()];
    // Someone who lost their seat in a match and took another has not met themselves.
    const isSame = ({ players: [other] }: Scorer): boolean =>
      other.id === id || other.keys.join('\n') === keys[1];
    for (const other of new Set(keys.flatMap((key) => byKey.get(key) ?? []))) {
      if (!isSame(other) && haveMet(scorer, other)) continue;
      absorb(scorer, other);
      people.delete(other);
      for (const [key, each] of byKey) if (each === other) byKey.set(key, scorer);
    }
    people.add(scorer);
    for (const key of keys) if (!byKey.has(key)) byKey.set(key, scorer);
  }
  return [...people];
}

/** On the host's own device, with everyone in it, and who is behind each name. */
export interface OwnTop10 extends Top10 {
  rows: (Required<Top10Row> & { name: string; players: Player[]; person?: Person })[];
}

/** `matches` are one class's or of no class, oldest first. In a class, `personOf` says who is who. */
export function top10(
  matches: readonly MatchSummary[],
  ranking: Ranking,
  personOf: PersonOf = () => undefined,
): OwnTop10 {
  const counted = matches.filter((match) => match.ranking === ranking.id);
  const scorers = scorersIn(counted, personOf);
  const people = [
    ...scorers.filter(({ person }) => person),
    ...joinByName(scorers.filter(({ person }) => !person)),
  ];
  const rows = people.map(({ players, person, figures }) => {
    const { played, points, best, solved, fastestWinMs } = figures;
    return {
      name: players[0].shown,
      person,
      players,
      result: { total: points, best, fastest: fastestWinMs ?? Infinity }[ranking.by],
      figures: { rounds: played, correct: solved, meanMs: meanMs(figures) },
    };
  });
  const ranked =
    ranking.by === 'fastest'
      ? rows.filter(({ result }) => result < Infinity).sort((a, b) => a.result - b.result)
      : rows.sort(
          (a, b) => b.result - a.result || (a.figures.meanMs ?? 1e9) - (b.figures.meanMs ?? 1e9),
        );
  return { ranking, rows: ranked.map((row, index) => ({ ...row, rank: index + 1 })) };
}
