import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Training } from './training.ts';

/** As many as public/coach.bin has had. */
const LESSONS = 100_000;
const SAVE_EVERY = 1_000;

const { values } = parseArgs({
  options: {
    lessons: { type: 'string', default: String(LESSONS) },
    state: { type: 'string', default: 'coach.training' },
    out: { type: 'string', default: 'public/coach.bin' },
  },
});
const wanted = Number(values.lessons);
if (!Number.isSafeInteger(wanted) || wanted < 1) {
  console.error('Usage: npm run train [-- --lessons N --state FILE --out FILE]');
  process.exit(2);
}

const training = new Training(values.state);
while (training.lessons < wanted) {
  const count = Math.min(SAVE_EVERY, wanted - training.lessons);
  const made = Array.from({ length: count }, () => training.next()).filter(Boolean).length;
  training.save();
  console.log(
    `${training.lessons} lessons. With no search, ${made} of the last ${count} made 16384.`,
  );
}
const file = training.coachFile();
writeFileSync(values.out, file);
console.log(`Wrote ${values.out}: ${(file.length / 1e6).toFixed(2)} MB.`);
