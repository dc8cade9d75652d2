import { addBotKit, PUPILS } from '../support/bots.ts';
import { button } from '../support/fixtures.ts';
import { createRoom } from '../support/room.ts';
import { report, reportAtLeast } from './report.ts';
import { withApp } from './support.ts';

const [MOVES, PACE_MS] = [100, 200];

await withApp(async (open) => {
  for (const kind of ['direct', 'relay']) {
    const host = await open('#/host');
    await host.setViewportSize({ width: 1280, height: 720 });
    await button(host, '2048 race').click();
    const code = await createRoom(host, { projector: true });
    const crowd = await addBotKit(await open('health'));
    await crowd.evaluate((args) => window.kit.addBots(...args), [kind, code, PUPILS]);
    const session = await host.context().newCDPSession(host);
    await session.send('Performance.enable');
    const clocks = async () => {
      const { metrics } = await session.send('Performance.getMetrics');
      return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
    };

    await button(host, 'Start').click();
    await host.getByRole('list', { name: 'Leaders' }).waitFor();
    const before = await clocks();
    // Each starts a little after the last, so that their batches don't arrive together.
    const taken = await crowd.evaluate(
      ([moves, paceMs]) =>
        Promise.all(
          window.bots.map(async (bot, index) => {
            await new Promise((resolve) => setTimeout(resolve, 10 * index));
            return bot.race(moves, paceMs);
          }),
        ),
      [MOVES, PACE_MS],
    );
    const after = await clocks();
    const seconds = after.Timestamp - before.Timestamp;
    const label = `${PUPILS.length} ${kind} racers`;
    report(`${label}, moves taken a second`, taken.reduce((a, b) => a + b) / seconds, 'moves');
    const idle = 100 * (1 - (after.TaskDuration - before.TaskDuration) / seconds);
    reportAtLeast(`${label}, the projector’s main thread idle`, idle, '%', 70);
    await Promise.all([host.close(), crowd.close()]);
  }
});
