import { expect } from './fixtures.ts';
import { classes } from './tour/classes.ts';
import { contests } from './tour/contests.ts';
import { duel } from './tour/duel.ts';
import { homework } from './tour/homework.ts';
import { learn } from './tour/learn.ts';
import { levels } from './tour/levels.ts';
import { rooms } from './tour/rooms.ts';
import { solo } from './tour/solo.ts';
import { tiles } from './tour/tiles.ts';

async function wordsOf(locale) {
  const folders = [
    'i18n/common',
    'i18n/room',
    'i18n/host',
    'games/2048/words',
    'games/twenty-four/words',
    'games/twenty-four/words/host',
    'games/twenty-four/words/duel',
    'games/twenty-four/words/learn',
    'classes/words/term',
    'classes/words/register',
    'classes/words/homework',
    'contests/words',
  ];
  const files = await Promise.all(
    folders.map((folder) => import(`../../src/${folder}/${locale}.ts`)),
  );
  return Object.assign({}, ...files.map((file) => file.default));
}

/** Walks through every screen of one part of the app, and calls `look(page, name)` on each. */
export async function tour(
  part,
  { device, server },
  options,
  look,
  tap = (control) => control.click(),
) {
  const press = (page, name) => tap(page.getByRole('button', { name, exact: true }).last());
  const open = (hash) => device(hash, options);
  const shoot = async (page, name, ready = 'h1') => {
    await expect(page.locator(ready).first()).toBeAttached();
    await look(page, name);
  };
  const page = await open('#/');
  const visit = async (hash, name, ready) => {
    await page.goto(server.url + hash);
    await shoot(page, name, ready);
  };
  await PARTS[part]({
    t: await wordsOf(options.locale),
    page,
    open,
    press,
    shoot,
    visit,
    device,
    server,
  });
}

export const PARTS = { solo, learn, duel, tiles, rooms, levels, classes, homework, contests };
