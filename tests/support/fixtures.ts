import { expect, test as base } from '@playwright/test';
import { AppServer } from './server.ts';

export { expect };

export const test = base.extend({
  spareServers: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    async ({}, use) => {
      const spare = [];
      await use(spare);
      await Promise.all(spare.map((server) => server.stop()));
    },
    { scope: 'worker' },
  ],

  /** A server that its test has left running goes on to the next test, old rooms and all. */
  server: async ({ spareServers }, use) => {
    const server = spareServers.pop() ?? (await new AppServer().start());
    const { process } = server;
    await use(server);
    if (process.killed || process.exitCode !== null) await server.stop();
    else spareServers.push(server);
  },

  /**
   * Opens a page on a device of its own, after `prepare(page)`. A test fails if any page throws or
   * breaks its policy.
   */
  device: async ({ browser, server }, use) => {
    const contexts = [];
    const errors = [];
    await use(
      async (hash = '#/', { init, prepare, waitUntil, url = server.url, ...options } = {}) => {
        const context = await browser.newContext({
          viewport: { width: 375, height: 667 },
          serviceWorkers: 'block',
          reducedMotion: 'reduce',
          ...options,
        });
        contexts.push(context);
        context.on('weberror', (error) => errors.push(error.error().stack));
        context.on(
          'console',
          (message) =>
            /Content Security Policy/.test(message.text()) && errors.push(message.text()),
        );
        if (init) await context.addInitScript(init);
        const page = await context.newPage();
        await prepare?.(page);
        await page.goto(url + hash, { waitUntil });
        return page;
      },
    );
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export async function newTab(page, hash) {
  const tab = await page.context().newPage();
  await tab.goto(page.url().replace(/#.*/, '') + hash);
  return tab;
}

export async function expectNoScroll(page) {
  const overflow = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
  expect(overflow).toEqual([0, 0]);
}

export const go = (page, hash) => page.evaluate((next) => (location.hash = next), hash);

/** The path of the file that a button downloads. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return download.path();
}
