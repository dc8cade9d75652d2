import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parseWeights, STEP } from '../../games/2048/coach/weights.ts';
import { Training } from './training.ts';

test('training that stops and goes on gives what one run does, and its file has its weights', () => {
  const folder = mkdtempSync(join(tmpdir(), 'coach-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const train = (name, lessons) => {
    const training = new Training(join(folder, name));
    while (training.lessons < lessons) training.next();
    return training;
  };
  train('stopped', 3).save();
  const [resumed, whole] = [train('stopped', 6), train('whole', 6)];
  const file = whole.coachFile();
  expect(resumed.coachFile().equals(file)).toBe(true);
  const read = parseWeights(file);
  expect(read.some(Boolean)).toBe(true);
  expect(
    whole.learner.weights.every((weight, at) => Math.abs(weight - STEP * read[at]) <= STEP / 2),
  ).toBe(true);

  writeFileSync(join(folder, 'other'), 'notes');
  expect(() => train('other', 1)).toThrow('not a saved training');
});
