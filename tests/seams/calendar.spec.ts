import { dailyHands } from '../../src/games/twenty-four/rules/solo/daily.ts';
import { pausedAt } from '../support/clock.ts';
import { button, expect, go, test } from '../support/fixtures.ts';
import * as room from '../support/room.ts';

const UTC = {
  timezoneId: 'UTC',
  init: () => (navigator.share = async (shared) => void (window.shared = shared)),
};
const day = (page, name) => page.getByRole('link', { name });

async function playDay(page, date) {
  await button(page, 'Start').click();
  for (const [place, cards] of dailyHands(date).entries()) {
    await expect(room.cardButtons(page)).toHaveText(cards.map(String));
    if (place === 1) await page.reload();
    await room.answerRight(page);
    await button(page, place === 4 ? 'See result' : 'Next hand').click();
  }
}

test('a past day opens from the calendar with its own hands, is marked late and mends no streak', async ({
  device,
}) => {
  const page = await pausedAt(device, '2027-01-01T00:30Z', '#/', UTC);
  await day(page, /^Daily #366/).click();
  await playDay(page, '2027-01-01');
  await expect(page.getByText('1-day streak · next in 23 h 30 min')).toBeVisible();
  await expect(day(page, /^January 2:/)).toBeHidden();
  await button(page, 'Previous month').click();
  await day(page, 'December 31: not played').click();
  await expect(page).toHaveURL(/daily\/2026-12-31$/);
  await expect(page.getByText('no longer counts')).toBeVisible();
  await playDay(page, '2026-12-31');
  await expect(day(page, 'December 31: played late')).toBeVisible();
  await button(page, 'Share').click();
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toEqual({
      text: expect.stringMatching(
        /^TwoFour 24 · Daily #365 · December 31, 2026\n●●●●● 5\/5 · 0:00 · played late\nhttp\S+daily\/2026-12-31$/,
      ),
    });
  await go(page, '#/');
  await expect(day(page, /^Daily #366/)).toContainText('1-day streak');
  await day(page, /^24/).click();
  await room.cardsOn(page);
});

test('a future day is not dealt until it comes, and a date that there isn’t says so', async ({
  device,
}) => {
  const page = await pausedAt(device, '2027-01-01T23:59Z', '#/24/daily/2027-01-02', UTC);
  await expect(page.getByRole('alert')).toContainText('January 2, 2027 aren’t dealt yet');
  await expect(button(page, 'Start')).toBeHidden();
  await page.clock.runFor(70_000);
  await button(page, 'Start').click();
  await expect(room.cardButtons(page)).toHaveText(dailyHands('2027-01-02')[0].map(String));
  for (const [date, text] of [
    ['2026-02-30', 'no date'],
    ['2025-12-31', 'began on January 1, 2026'],
  ]) {
    await go(page, `#/24/daily/${date}`);
    await expect(page.getByRole('alert')).toContainText(text);
  }
});
