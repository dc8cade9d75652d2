import AxeBuilder from '@axe-core/playwright';
import { button, expect, go, test } from '../support/fixtures.ts';
import { doubleTap } from '../support/taps.ts';
import { PARTS, tour } from '../support/tour.ts';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

async function violations(page, axe) {
  // Left to itself, the builder sends all of axe for each run, and describes each node that passes.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  const builder = new AxeBuilder({ page, axeSource }).options({ resultTypes: ['violations'] });
  const { violations: found } = await axe(builder.setLegacyMode()).analyze();
  return found.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
  );
}

/** Text that is cut off or runs off the side, and controls that lie over each other. */
function layoutFaults() {
  const root = document.querySelector('dialog[open]') ?? document.body;
  const faults = document.documentElement.scrollWidth > innerWidth ? ['The page is too wide'] : [];
  const controls = [
    ...root.querySelectorAll('button, a, select, [role=grid], [role=status]'),
  ].filter((control) => control.checkVisibility() && !control.closest('.scroll, .dock'));
  for (const [index, control] of controls.entries()) {
    const name = control.ariaLabel ?? control.textContent.trim();
    if (control.scrollWidth > control.clientWidth + 1) faults.push(`"${name}" overflows`);
    const own = control.getBoundingClientRect();
    for (const other of controls.slice(index + 1)) {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      const across = Math.min(right, own.right) - Math.max(left, own.left);
      const down = Math.min(bottom, own.bottom) - Math.max(top, own.top);
      if (Math.min(across, down) > 2)
        faults.push(`"${name}" lies over "${other.textContent.trim()}"`);
    }
  }
  return faults;
}

async function faultsOn(page, name) {
  const faults = [];
  const note = (how, found) => faults.push(...found.map((fault) => `${name}, ${how}: ${fault}`));
  note('light', await violations(page, (axe) => axe.withTags(WCAG_22_AA)));
  // Only colours differ in the dark.
  await page.emulateMedia({ colorScheme: 'dark' });
  note(
    'dark',
    await violations(page, (axe) => axe.withRules(['color-contrast', 'link-in-text-block'])),
  );
  await page.emulateMedia({ colorScheme: 'light' });
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  note('200%', await page.evaluate(layoutFaults));
  await page.evaluate(() => (document.documentElement.style.fontSize = ''));
  return faults;
}

function countPresses() {
  window.presses = [];
  addEventListener(
    'click',
    ({ target, detail }) =>
      detail > 0 &&
      target.closest('button, a, summary, label.check') &&
      !target.closest('[data-fast]') &&
      window.presses.push(target.textContent),
    true,
  );
}

/** A tour on which each press is a double tap, and must count as one. */
function tourByDoubleTaps(part, fixtures, options, look) {
  const all = { locale: 'en', init: countPresses, ...options };
  return tour(part, fixtures, all, look, async (control) => {
    await control.page().evaluate(() => (window.presses = []));
    await doubleTap(control, { touch: options.hasTouch });
    expect(await control.page().evaluate(() => window.presses)).toHaveLength(1);
  });
}

for (const part of Object.keys(PARTS)) {
  test(`on a phone, every ${part} screen passes axe, light and dark, holds at 200% text, and takes a double tap as one`, async ({
    device,
    server,
  }) => {
    const faults = [];
    await tourByDoubleTaps(part, { device, server }, { hasTouch: true }, async (page, name) =>
      faults.push(...(await faultsOn(page, name))),
    );
    expect(faults).toEqual([]);
  });

  test(`on a projector, every ${part} screen takes a double click as one`, ({ device, server }) =>
    tourByDoubleTaps(
      part,
      { device, server },
      { viewport: { width: 1024, height: 768 } },
      () => {},
    ));
}

test('the screens that differ with no touch pass axe too, and hold at 200% text', async ({
  device,
  server,
}) => {
  const faults = [];
  const look = async (page, name) => faults.push(...(await faultsOn(page, name)));
  // The duel and 2048's menu show their keys, and typing offers no other keyboard.
  await tour('duel', { device, server }, { locale: 'en' }, look);
  const page = await device('#/24');
  await button(page, 'Type').click();
  await look(page, 'typing');
  for (const hash of ['#/2048', '#/2048/daily']) {
    await go(page, hash);
    await page.reload();
    await page.getByRole('button', { name: 'Game menu' }).click();
    await page.getByRole('dialog').waitFor();
    await look(page, `${hash} menu`);
  }
  expect(faults).toEqual([]);
});
