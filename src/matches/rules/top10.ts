import * as v from 'valibot';
import { PUBLIC_PLACES, RANKED_BY, type Ranking } from '../../core/game.ts';
import { addFigures, meanMs, type Figures } from '../../core/results.ts';
import { CountSchema, FiniteSchema } from '../../core/schema.ts';
import type { PersonOf, Player } from './player.ts';
import { figuresAt, type MatchSummary } from './summary.ts';

const RowSchema = v.object({
  rank: CountSchema,
  /** Null for someone whom the reader may not know of. */
  name: v.nullable(v.string()),
  /** What it is ranked by: points, or the time of a win. */
  result: FiniteSchema,
  /** A guest has only their own. */
  figures: v.optional(
    v.object({ rounds: CountSchema, correct: CountSchema, meanMs: v.nullable(FiniteSchema) }),
  ),
});
export type Top10Row = v.InferOutput<typeof RowSchema>;

export const Top10Schema = v.object({
  ranking: v.object({ id: v.string(), by: v.picklist(RANKED_BY) }),
  rows: v.array(RowSchema),
});
export type Top10 = v.InferOutput<typeof Top10Schema>;

/** A projector room shows only its leaders, and nobody who has yet to score. */
export function isShown({ rank, result }: Top10Row, isProjector: boolean): boolean {
  return isProjector ? rank <= PUBLIC_PLACES && result > 0 : rank <= 10;
}

/** The scores of one player, or of several who are one person. */
interface Scorer {
  /** The latest first. */
  players: [Player, ...Player[]];
  figures: Figures;
  /** The places of their matches. */
  matches: number[];
}

function scorersIn(matches: readonly MatchSummary[]): Scorer[] {
  const bySignature = new Map<string, Scorer>();
  matches.forEach((match, index) =>
    match.players.forEach((player, place) => {
      const figures = figuresAt(match, place);
      const scorer = bySignature.get(player.signature);
      if (figures.played === 0) return;
      if (!scorer)
        return void bySignature.set(player.signature, {
          players: [player],
          figures,
          matches: [index],
        });
      scorer.figures = addFigures(scorer.figures, figures);
      scorer.matches.push(index);
    }),
  );
  return [...bySignature.values()];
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

/** Scores that share a name, typed or given, are one person's, unless both played in one match. */
function joinByName(scorers: readonly Scorer[]): Scorer[] {
  const byKey = new Map<string, Scorer>();
  const people = new Set<Scorer>();
  for (const scorer of scorers) {
    const [{ keys: own }] = scorer.players;
    // The surest come first: both names together, then the one that the host gave.
    const keys = [own.join('\n'), ...[...own].reverse()];
    // Someone who lost their seat in a match and took another has not met themselves.
    const isSame = (other: Scorer): boolean => other.players[0].keys.join('\n') === keys[0];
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

function joinByPerson(scorers: readonly Scorer[], personOf: PersonOf): Scorer[] {
  const byId = new Map<string, Scorer>();
  const others: Scorer[] = [];
  for (const scorer of scorers) {
    const person = personOf(scorer.players[0]);
    const known = person && byId.get(person.id);
    if (!person) others.push(scorer);
    else if (known) absorb(known, scorer);
    else if (!person.isErased) byId.set(person.id, scorer);
  }
  return [...byId.values(), ...joinByName(others)];
}

/** On the host's own device, with everyone in it, and who is behind each name. */
export interface OwnTop10 extends Top10 {
  rows: (Required<Top10Row> & { name: string; players: Player[]; listedName?: string })[];
}

/** `matches` are one class's or of no class, oldest first. In a class, `personOf` says who is who. */
export function top10(
  matches: readonly MatchSummary[],
  ranking: Ranking,
  personOf: PersonOf = () => undefined,
): OwnTop10 {
  const scorers = scorersIn(matches.filter((match) => match.ranking === ranking.id));
  const rows = joinByPerson(scorers, personOf).map(({ players, figures }) => {
    const { played, points, best, solved, fastestWinMs } = figures;
    return {
      name: players[0].shown,
      listedName: personOf(players[0])?.name,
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
