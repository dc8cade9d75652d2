import { once } from 'node:events';
import { get } from 'node:http';
import { connect, createServer } from 'node:net';
import { cpus } from 'node:os';
import { addBotKit } from '../support/bots.ts';
import { button } from '../support/fixtures.ts';
import { createRoom } from '../support/room.ts';
import { report } from './report.ts';
import { withApp } from './support.ts';

const CLASS = 35;
const BYTES_A_MS = 1_250;
/** So few that their pages don't wait for each other's turn at this machine's cores. */
const FEW = 3;
/** How many scripted guests share a page. Chromium holds back a page that opens many more sockets at once. */
const CROWD = 8;
const ONE_WAY_MS = 15;
const PATIENCE_MS = 120_000;

/** How long this machine's average core has worked. */
function coreSeconds() {
  const cores = cpus();
  return cores.reduce((sum, { times }) => sum + times.user + times.sys, 0) / cores.length / 1000;
}

/** One link for every connection that goes through it. A chunk waits for those before it. */
async function sharedLink(to) {
  const link = { bytes: 0, freeAt: 0 };
  const carry = (from, onward, delayOf) => {
    let last = Promise.resolve();
    const later = (ms, run) => {
      const due = new Promise((resolve) => setTimeout(resolve, ms));
      last = Promise.all([last, due]).then(run);
    };
    from.on('data', (chunk) => later(delayOf(chunk), () => onward.write(chunk)));
    from.on('close', () => later(0, () => onward.end()));
    from.on('error', () => onward.destroy());
  };
  const proxy = createServer((pupil) => {
    const server = connect(to.port, to.hostname);
    carry(pupil, server, () => ONE_WAY_MS);
    carry(server, pupil, ({ length }) => {
      link.bytes += length;
      link.freeAt = Math.max(link.freeAt, performance.now()) + length / BYTES_A_MS;
      return link.freeAt - performance.now() + ONE_WAY_MS;
    });
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  return Object.assign(link, { url: `http://127.0.0.1:${proxy.address().port}/` });
}

/** Types a name and joins as soon as there is a form. */
function joinAtOnce(name) {
  const timer = setInterval(() => {
    const field = document.querySelector('main input');
    if (!field) return;
    clearInterval(timer);
    field.value = name;
    field.dispatchEvent(new Event('input', { bubbles: true }));
    field.form.requestSubmit();
  }, 50);
}

/**
 * Pupils with no page, who cost this machine little. Each fetches all that `model` fetches. Once
 * that has arrived and the model has called the room, each joins as a scripted guest.
 */
async function standIn(names, model, crowds, code) {
  const downloads = [];
  const download = (url) =>
    new Promise((resolve, reject) =>
      get(url, { headers: { 'accept-encoding': 'br' } }, (response) =>
        response.resume().on('end', resolve),
      ).on('error', reject),
    );
  model.on('request', (request) => {
    if (request.url().startsWith('http'))
      downloads.push(...names.map(() => download(request.url())));
  });
  await model.waitForEvent('websocket', { timeout: PATIENCE_MS });
  await Promise.all(downloads);
  await Promise.all(
    crowds.map((crowd, place) =>
      crowd.evaluate(
        (args) => window.kit.addBots(...args),
        ['either', code, names.slice(place * CROWD, (place + 1) * CROWD)],
      ),
    ),
  );
}

async function arrive(pages, open, url) {
  const link = await sharedLink(new URL(url));
  const host = await open('#/host');
  const code = await createRoom(host, { projector: true });
  await button(host, 'Start').waitFor();
  const names = Array.from({ length: CLASS }, (_, place) => `Pupil ${place + 1}`);
  const pupils = [];
  for (const name of names.slice(0, pages)) {
    const page = await open(null, 'allow');
    await page.addInitScript(joinAtOnce, name);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    pupils.push(page);
  }
  const crowds = [];
  while (pages + crowds.length * CROWD < CLASS) {
    const crowd = await open(null);
    await crowd.goto(`${link.url}health`);
    crowds.push(await addBotKit(crowd));
  }

  const [start, workBefore] = [performance.now(), coreSeconds()];
  await Promise.all([
    host.getByText(`${CLASS} connected`).waitFor({ timeout: PATIENCE_MS }),
    standIn(names.slice(pages), pupils[0], crowds, code),
    ...pupils.map((page) =>
      page.goto(`${link.url}#/join/${code}`, { waitUntil: 'commit', timeout: PATIENCE_MS }),
    ),
  ]);
  const seconds = (performance.now() - start) / 1000;
  report(
    `${CLASS} first visits, ${pages} of them in pages, until all are in the lobby`,
    seconds,
    's',
    10,
  );
  report('  the link was busy for', link.bytes / BYTES_A_MS / 1000, 's');
  report('  each core was busy for', coreSeconds() - workBefore, 's');
  report('  fetched by each', link.bytes / CLASS / 1000, 'KB');
}

for (const pages of [CLASS, FEW]) await withApp((open, url) => arrive(pages, open, url));
