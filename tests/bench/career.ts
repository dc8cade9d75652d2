// CAREER_MATCHES sets the length of the history, and CAREER_SHAPE picks from its shapes.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { addBotKit } from '../support/bots.ts';
import { careerMatch } from '../support/career.ts';
import { launchOptions } from '../support/chromium.js';
import { button, go } from '../support/fixtures.ts';
import { createRoom, typeAnswer } from '../support/room.ts';
import { percentile, report } from './report.ts';
import { withApp } from './support.ts';

const MATCHES = Number(process.env.CAREER_MATCHES ?? 2_000);
const SHAPES = {
  ten: Array.from({ length: 10 }, (_, number) => `${number}a`),
  one: ['0a'],
  none: [],
};
const OPEN_MS = 300;
const PATIENCE_MS = 600_000;
const folder = mkdtempSync(join(tmpdir(), 'twofour-career-'));
const computers = [];

/** A profile on disk, since a private window keeps its database in memory. */
async function computer(name, url, plant) {
  const context = await chromium.launchPersistentContext(join(folder, name), {
    ...launchOptions,
    viewport: { width: 1280, height: 800 },
    serviceWorkers: 'block',
  });
  computers.push(context);
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(`window.__name = (value) => value;
    window.stallMs = 0;
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) stallMs = Math.max(stallMs, duration);
    }).observe({ type: 'longtask' });`);
  const page = await context.newPage();
  await page.goto(`${url}health`);
  await plant?.(page);
  await page.goto(`${url}#/settings`);
  await button(page, 'Export backup').waitFor();
  return page;
}

/** As eed5ec0 would have left it. */
async function plantHistory(page, classes) {
  await page.evaluate(`window.careerMatch = ${careerMatch}`);
  await page.evaluate(
    async ([matches, names]) => {
      const opening = indexedDB.open('twofour', 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore('records');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const put = (entries) => {
        const transaction = opening.result.transaction('records', 'readwrite');
        for (const [key, value] of entries) transaction.objectStore('records').put(value, key);
        return new Promise((resolve) => (transaction.oncomplete = resolve));
      };
      await put(
        names.map((name) => [`board/named:${name}`, { version: 1, data: { name, savedAt: 1 } }]),
      );
      for (let number = 0; number < matches; number++) {
        const board = names.length > 0 ? `named:${names[number % names.length]}` : 'default';
        await put(
          window.careerMatch(number, board, { at: Date.now() - (matches - number) * 36e5 * 8 }),
        );
      }
      opening.result.close();
    },
    [MATCHES, classes],
  );
}

/** From the change of address to the frame that shows `selector`. */
function openScreen(page, { hash, selector }) {
  return page.evaluate(
    async ([next, wanted, patienceMs]) => {
      const frame = () =>
        new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const start = performance.now();
      location.hash = next;
      do {
        if (performance.now() - start > patienceMs) throw new Error(`${next} never opened.`);
        await frame();
      } while (!document.querySelector(wanted));
      return performance.now() - start;
    },
    [hash, selector, PATIENCE_MS],
  );
}

const leave = (page) => openScreen(page, { hash: '#/settings', selector: 'input[type=file]' });
const takeStall = (page) => page.evaluate(() => [window.stallMs, (window.stallMs = 0)][0]);

async function timed(page, label, work) {
  await takeStall(page);
  const start = performance.now();
  const result = await work();
  report(label, (performance.now() - start) / 1000, 's');
  report(`${label}, longest stall`, await takeStall(page), 'ms');
  return result;
}

async function screensOf(page, [name]) {
  const reports = { hash: '#/reports', selector: 'a.panel[href^="#/reports/"]' };
  const link = async (screen) => {
    await openScreen(page, screen);
    return page.locator(screen.selector).first().getAttribute('href');
  };
  const screens = {
    TOP10: { hash: name ? `#/top10/${name}` : '#/top10', selector: 'table[aria-label=TOP10] td' },
    Reports: reports,
    'a report': { hash: await link(reports), selector: 'table td' },
  };
  if (!name) return screens;
  const term = { hash: `#/classes/${name}`, selector: 'table a[href*="/pupil/"]' };
  return {
    ...screens,
    'My classes': { hash: '#/classes', selector: `a[href="${term.hash}"]` },
    'a class': term,
    'a pupil': { hash: await link(term), selector: 'main [role=img][aria-label]' },
  };
}

/** Gives a function that does some work while 35 pupils answer a hand, `paceMs` apart. */
async function liveRoom(page, crowd, [name], rounds) {
  await go(page, '#/host');
  if (name) await page.getByLabel('Class', { exact: true }).selectOption(name);
  const hands = Array(rounds).fill('1 2 3 4');
  const options = { Time: 'Untimed', 'Go to the next round automatically': false };
  // The host plays, since a projector hides a pupil's page.
  const code = await createRoom(page, { hands, options });
  const names = careerMatch(0, '')[0][1].data.players.map((player) => player.name);
  await crowd.evaluate((args) => window.kit.addBots(...args), ['relay', code, names]);
  let round = 0;
  return async (label, paceMs, work) => {
    await go(page, '#/host');
    await button(page, ++round === 1 ? 'Start' : 'Next').click();
    await typeAnswer(page, '1*2*3*4');
    await leave(page);
    await takeStall(page);
    const answering = crowd.evaluate(
      ([number, pace]) =>
        Promise.all(
          window.bots.map(async (bot, place) => {
            await new Promise((resolve) => setTimeout(resolve, place * pace));
            return bot.answer(number, '1*2*3*4');
          }),
        ),
      [round, paceMs],
    );
    const result = await work();
    report(`${label}, slowest verdict`, percentile(await answering, 1), 'ms', OPEN_MS);
    return result;
  };
}

async function measureBackup(page, other, during) {
  const file = join(folder, 'backup.json');
  await during('export', MATCHES / 10, () =>
    timed(page, 'export', async () => {
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        button(page, 'Export backup').click(),
      ]);
      await download.saveAs(file);
    }),
  );
  report('the backup', statSync(file).size / 1e6, 'MB', 60);
  await page.context().close();
  const [fresh, meanwhile] = await other();
  await meanwhile('preview and import', MATCHES / 2, async () => {
    await timed(fresh, 'preview', async () => {
      await fresh.getByLabel('Import backup').setInputFiles(file);
      // The live room's match is in the backup too.
      await fresh.getByRole('row', { name: `Reports ${MATCHES + 1} 0 0` }).waitFor();
    });
    await timed(fresh, 'import', async () => {
      await button(fresh, 'Import').click();
      await fresh.getByText('The backup was imported').waitFor();
    });
  });
  await fresh.context().close();
}

async function measure(open, url, shape, withBackup) {
  const classes = SHAPES[shape];
  const label = `${MATCHES} matches in ${classes.length} classes`;
  const page = await computer(shape, url, (blank) => plantHistory(blank, classes));
  const screens = await timed(page, `${label}, the upgrade`, () => screensOf(page, classes));
  for (const [name, screen] of Object.entries(screens)) {
    await leave(page);
    await page.reload();
    await leave(page);
    report(`${label}, ${name}, after a reload`, await openScreen(page, screen), 'ms', OPEN_MS);
    await leave(page);
    report(`${label}, ${name}, again`, await openScreen(page, screen), 'ms', OPEN_MS);
  }
  const crowd = async () => addBotKit(await open('health'));
  const during = await liveRoom(page, await crowd(), classes, 9);
  await during(`${label}, with no screen opening`, 15, () => undefined);
  for (const [name, screen] of Object.entries(screens)) {
    const where = `${label}, ${name}, in a live round`;
    report(where, await during(where, 15, () => openScreen(page, screen)), 'ms', OPEN_MS);
    report(`${where}, longest stall`, await takeStall(page), 'ms');
  }
  if (!withBackup) return page.context().close();
  await measureBackup(
    page,
    async () => {
      const fresh = await computer('second', url);
      return [fresh, await liveRoom(fresh, await crowd(), [], 3)];
    },
    during,
  );
}

try {
  const shapes = process.env.CAREER_SHAPE?.split(',') ?? Object.keys(SHAPES);
  for (const shape of shapes)
    await withApp((open, url) => measure(open, url, shape, shape === shapes[0]));
} finally {
  await Promise.all(computers.map((context) => context.close()));
  rmSync(folder, { recursive: true, force: true });
}
