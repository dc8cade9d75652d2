import { addBotKit } from '../support/bots.ts';
import { button } from '../support/fixtures.ts';
import { createRoom } from '../support/room.ts';
import { percentile, report } from './report.ts';
import { withApp } from './support.ts';

const ROUNDS = 3;

async function measure(open, kind, guests) {
  const label = `${guests} ${kind} guests`;
  const host = await open('#/host');
  const code = await createRoom(host, {
    projector: true,
    hands: Array(ROUNDS).fill('1 2 3 4'),
    options: { Time: 'Untimed' },
  });
  const crowd = await addBotKit(await open('health'));
  const names = Array.from({ length: guests }, (_, index) => `Pupil ${index}`);
  const start = performance.now();
  await crowd.evaluate((args) => window.kit.addBots(...args), [kind, code, names]);
  report(`${label}, all joined`, (performance.now() - start) / 1000, 's', 15);

  const bytes = () => crowd.evaluate(() => window.bots.reduce((sum, bot) => sum + bot.bytes, 0));
  const delays = [];
  let [oneAnswer, sentBefore] = [0, 0];
  for (let round = 1; round <= ROUNDS; round++) {
    sentBefore = await bytes();
    await button(host, round === 1 ? 'Start' : 'Next').click();
    await crowd.evaluate(
      (number) =>
        Promise.all(
          window.bots.map((bot) => bot.until(({ room }) => room.round?.number === number)),
        ),
      round,
    );
    const answer = (from, to) =>
      crowd.evaluate(
        ([round, from, to]) =>
          Promise.all(window.bots.slice(from, to).map((bot) => bot.answer(round, '1*2*3*4'))),
        [round, from, to],
      );
    const before = await bytes();
    delays.push(...(await answer(0, 40)));
    oneAnswer = ((await bytes()) - before) / Math.min(40, guests);
    await answer(40);
    await crowd.evaluate(() =>
      Promise.all(window.bots.map((bot) => bot.until(({ room }) => room.phase === 'reveal'))),
    );
  }
  report(
    `${label}, verdict with ${Math.min(40, guests)} answering at once, p95`,
    percentile(delays, 0.95),
    'ms',
    100,
  );
  report(`${label}, sent by the host until those verdicts are in, per answer`, oneAnswer, 'B');
  report(
    `${label}, sent by the host in a whole round`,
    ((await bytes()) - sentBefore) / 1000,
    'KB',
  );
  const session = await host.context().newCDPSession(host);
  await session.send('HeapProfiler.collectGarbage');
  report(
    `${label}, the host’s JavaScript heap`,
    (await session.send('Runtime.getHeapUsage')).usedSize / 1e6,
    'MB',
  );
  await Promise.all([host.close(), crowd.close()]);
}

await withApp(async (open) => {
  for (const kind of ['direct', 'relay'])
    for (const guests of [10, 100]) await measure(open, kind, guests);
});
