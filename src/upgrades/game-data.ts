import * as v from 'valibot';

/** 24's first settings had no own levels and no hints. */
export function settingsOf(game: string, old: unknown): unknown {
  return game === '24' ? { ownLevels: false, hints: false, ...(old as object) } : old;
}

/** A deal of 24 was bare cards, or cards by level. */
export function dealOf(game: string, old: unknown): unknown {
  if (game !== '24') return old;
  if (Array.isArray(old)) return [{ cards: old }];
  return Object.entries(old as object).map(([level, cards]) => ({ cards, level }));
}

export const SetupSchema = v.pipe(
  v.object({
    game: v.string(),
    settings: v.unknown(),
    projector: v.boolean(),
    autoNext: v.boolean(),
    board: v.string(),
  }),
  v.transform(({ board, ...setup }) => ({
    ...setup,
    settings: settingsOf(setup.game, setup.settings),
    classId: board,
  })),
);

export const OldRoundSchema = v.looseObject({
  id: v.string(),
  deal: v.unknown(),
  turns: v.array(v.looseObject({ seat: v.number() })),
});

export function numberOf(roundId: string): number {
  return Number(roundId.split('-').at(-1));
}

export function roundOf(game: string, old: v.InferOutput<typeof OldRoundSchema>): object {
  const turns = old.turns.map(({ seat, ...turn }) => ({ ...turn, entrant: seat }));
  return { ...old, number: numberOf(old.id), deal: dealOf(game, old.deal), turns };
}
