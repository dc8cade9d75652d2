import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '../support/fixtures.ts';
import { PARTS, tour } from '../support/tour.ts';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

async function violations(page, axe) {
  const { violations: found } = await axe(new AxeBuilder({ page }).setLegacyMode()).analyze();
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

for (const part of Object.keys(PARTS)) {
  test(`every ${part} screen passes axe, light and dark, and holds at 200% text`, async ({
    device,
    server,
  }) => {
    const faults = [];
    await tour(part, { device, server }, { locale: 'en' }, async (page, name) => {
      const note = (how, found) =>
        faults.push(...found.map((fault) => `${name}, ${how}: ${fault}`));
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
    });
    expect(faults).toEqual([]);
  });
}
