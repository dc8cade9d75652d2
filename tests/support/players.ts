import { button, expect, go } from './fixtures.ts';

/** Names a device's first player, and adds others, in Settings. */
export async function addPlayers(page, first, ...others) {
  await go(page, '#/settings');
  for (const [place, name] of others.entries()) {
    await button(page, 'Add a player').click();
    if (place === 0) await page.getByLabel('Your name').fill(first);
    await page.getByLabel('New player’s name').fill(name);
    await button(page, 'Add').click();
    await expect(page.getByRole('dialog')).toBeHidden();
  }
}
