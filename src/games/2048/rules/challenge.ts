import * as v from 'valibot';
import { CountSchema, parseValue, SeedSchema } from '../../../core/schema.ts';
import { VariantSchema, type Start } from './position.ts';

/** A game's start, and the score to beat from it. */
export interface Challenge extends Start {
  target: number;
}

const ChallengeSchema = v.object({
  ...VariantSchema.entries,
  seed: SeedSchema,
  target: CountSchema,
});

export function makeChallengeHash({ size, rules, seed, target }: Challenge): string {
  return `#/challenge/${size}-${rules}-${seed}-${target}`;
}

export function parseChallenge(text: string): Challenge | undefined {
  const [, size, rules, seed, target] = /^(\d)-([a-z]+)-(\d+)-(\d+)$/.exec(text) ?? [];
  return parseValue(ChallengeSchema, {
    size: Number(size),
    rules,
    seed: Number(seed),
    target: Number(target),
  });
}
