import * as v from 'valibot';
import { LEVELS } from '../../../games/twenty-four/rules/hands/level-names.ts';
import type { PupilTerm } from './term.ts';

export const COLUMNS = ['name', 'lessons', 'solved', 'share', 'time', 'level', 'trend'] as const;
export type Column = (typeof COLUMNS)[number];

export const OrderSchema = v.object({ by: v.picklist(COLUMNS), isFalling: v.boolean() });
export type Order = v.InferOutput<typeof OrderSchema>;
export const BY_NAME: Order = { by: 'name', isFalling: false };

const TRENDS = ['slipping', 'steady', 'improving'];

function placeIn(values: readonly string[], value = ''): number | null {
  return values.includes(value) ? values.indexOf(value) : null;
}

const FIGURES: Record<Exclude<Column, 'name'>, (pupil: PupilTerm) => number | null> = {
  lessons: ({ lessons }) => lessons,
  solved: ({ solved }) => solved,
  share: ({ solved, played }) => (played === 0 ? null : solved / played),
  time: ({ typicalMs }) => typicalMs,
  level: ({ level }) => placeIn(LEVELS, level),
  trend: ({ trend }) => placeIn(TRENDS, trend),
};

/** Those with no figure come last either way, and ties go by name. */
export function inOrder(
  pupils: readonly PupilTerm[],
  { by, isFalling }: Order,
  language: string,
): PupilTerm[] {
  const { compare } = new Intl.Collator(language, { numeric: true });
  const named = [...pupils].sort((a, b) => compare(a.label, b.label));
  if (by === 'name') return isFalling ? named.reverse() : named;
  return named.sort((a, b) => {
    const [one, other] = [FIGURES[by](a), FIGURES[by](b)];
    if (one === null || other === null) return Number(one === null) - Number(other === null);
    return isFalling ? other - one : one - other;
  });
}
