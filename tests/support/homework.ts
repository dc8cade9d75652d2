import { solve } from '../../src/games/twenty-four/rules/index.ts';
import { parseTaskLink } from '../../src/classes/rules/homework/task-link.ts';
import { handsOf } from '../../src/classes/rules/homework/task.ts';
import { handInHash, handInPayload } from '../../src/classes/rules/homework/hand-in-link.ts';
import { fingerprint } from '../../src/core/random.ts';

const idFrom = (text) => fingerprint(text).padStart(8, '0');

/** What a pupil's device would send, with the first `solved` hands solved and the rest given up. */
export function handInFor(task, name, { solved = Infinity, level = 'easy', ...more } = {}) {
  return {
    homework: task.id,
    attempt: idFrom(task.id + name),
    name,
    player: idFrom(name),
    device: idFrom(name),
    level,
    finished: { at: Math.floor(Date.now() / 1000) * 1000, zone: 0 },
    claims: handsOf(task, level).map((cards, place) =>
      place < solved ? { answer: solve(cards)[0] ?? null, timeMs: 12_300, hinted: false } : null,
    ),
    ...more,
  };
}

export const hashOf = (link) => new URL(link).hash;

/** A classmate's hand-in link for a homework link, with no browser to play it in. */
export function handInLinkFor(homeworkLink, name, options) {
  const { task } = parseTaskLink(homeworkLink.split('/').at(-1));
  return homeworkLink.replace(/#.*/, handInHash(handInPayload(handInFor(task, name, options))));
}

export const linkIn = (page, name) => page.getByRole('textbox', { name }).inputValue();

/** From a class's page. Gives the link, and closes the dialog. */
export async function setHomework(page, choices = {}) {
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  await press('Set homework');
  for (const [label, option] of Object.entries(choices))
    await page.getByLabel(label).selectOption(option);
  await press('Create link');
  const link = await linkIn(page, 'Homework link');
  await press('Close');
  return link;
}
