// Takes a picture of every screen, to look at: npm run screens
import { addBotKit, PUPILS } from '../support/bots.ts';
import { expect, test } from '../support/fixtures.ts';
import { playGreedily } from '../support/games.ts';
import { openSavedGame } from '../support/storage.ts';

const LOOKS = {
  'phone-light-en': [320, 568, 'light', 'en'],
  'phone-dark-zh': [360, 740, 'dark', 'zh-Hans'],
  'sideways-light-zh': [568, 320, 'light', 'zh-Hant'],
  'desktop-dark-en': [1024, 768, 'dark', 'en'],
  'wide-light-en': [1920, 1080, 'light', 'en'],
};

for (const [look, [width, height, colorScheme, locale]] of Object.entries(LOOKS)) {
  test(look, async ({ device, server }) => {
    const areas = ['common', 'hand', 'room', 'lesson', 'solo'];
    const t = Object.fromEntries(
      await Promise.all(
        areas.map(async (area) => [
          area,
          (await import(`../../src/i18n/${locale}/${area}.ts`)).default,
        ]),
      ),
    );
    const open = (hash) => device(hash, { viewport: { width, height }, colorScheme, locale });
    const press = (page, name) => page.getByRole('button', { name, exact: true }).last().click();
    let count = 0;
    const shoot = async (page, name, ready = 'h1') => {
      await expect(page.locator(ready).first()).toBeAttached();
      await page.screenshot({
        path: `test-results/screens/${look}/${String(++count).padStart(2, '0')}-${name}.png`,
      });
    };

    const page = await open('#/');
    const visit = async (hash, name, ready) => {
      await page.goto(server.url + hash);
      await shoot(page, name, ready);
    };
    await shoot(page, 'home');
    await visit('#/24', 'practice', '.cards button');
    await press(page, t.solo.hint);
    await press(page, t.hand.type);
    await shoot(page, 'typing', 'input');
    await press(page, t.solo.showAnswer);
    await shoot(page, 'ways', '.hand');
    await visit('#/24/classic', 'classic-intro', 'section');
    await press(page, t.common.start);
    await press(page, t.hand.tap);
    await shoot(page, 'classic', '.cards');
    await visit('#/24/daily', 'daily', 'dl');
    await visit('#/24/solver/3-3-8-8', 'solver', '.hand');
    await visit('#/2048', '2048-new', '[role=grid]');
    await openSavedGame(page, playGreedily({ size: 4, rules: 'standard', seed: 3 }));
    await shoot(page, '2048-over');
    await openSavedGame(
      page,
      playGreedily({ size: 6, rules: 'standard', seed: 1 }, ({ moves }) => moves === 12_000),
    );
    await page.keyboard.press('ArrowUp');
    await press(page, t.common.statistics);
    await shoot(page, '2048-statistics', '.bars');
    await page.keyboard.press('Escape');
    await shoot(page, '2048-large');
    await visit('#/settings', 'settings', '.check');
    await visit('#/check', 'check', '[role=alert]');
    await visit('#/worksheet', 'worksheet', '.task');
    await visit('#/host', 'host', 'form');

    await page.getByText(t.room.moreOptions).click();
    await press(page, t.lesson.ownHands);
    await page.locator('textarea').fill('Week 3\n2 4 6 8\n1 1 1 1\n3 3 8');
    await shoot(page, 'own-hands', 'ol');
    await press(page, t.lesson.useHands(2));
    await shoot(page, 'options');
    for (const projector of [false, true]) {
      const name = projector ? 'projector' : 'family';
      if (projector) await press(page, t.room.projector);
      else await page.getByLabel(t.room.yourName).fill('Mum');
      await press(page, t.room.create);
      const code = (await page.getByLabel(t.room.code).textContent()).replace(' ', '');
      const guest = await open(`#/join/${code}`);
      await guest.getByLabel(t.room.yourName).fill('Sam');
      if (!projector) await shoot(guest, 'join');
      await press(guest, t.room.join);
      const crowd = await addBotKit(await device('health'));
      await crowd.evaluate(
        (args) => window.kit.addBots(...args),
        ['relay', code, PUPILS.slice(projector ? 1 : 38)],
      );
      await expect(page.getByText(t.room.connected(projector ? 40 : 4))).toBeVisible();
      await shoot(page, `${name}-lobby`);
      await shoot(guest, `${name}-guest-lobby`);
      await press(page, t.common.start);
      await crowd.evaluate(() => {
        const answers = [
          '8*6/(4-2)',
          '2+4+6+8',
          '8*6/(4-2)',
          '(2+6)*4-8',
          '6*8/(4-2)',
          '2*6+4+8',
          '2*6+8+4',
          '8*4-6+2',
          '6*8/4*2',
        ];
        return Promise.all(
          window.bots.map((bot, index) => bot.answer(1, answers[index % answers.length])),
        );
      });
      await guest.keyboard.type('8/6');
      await shoot(guest, `${name}-guest-round`);
      await shoot(page, `${name}-round`);
      if (!projector) await press(page, t.room.manage);
      if (!projector) await shoot(page, 'manage', 'dialog');
      await press(page, t.room.endRound);
      await shoot(page, `${name}-reveal`, 'table');
      await shoot(guest, `${name}-guest-reveal`, 'table');
      await press(page, t.room.manage);
      await press(page, t.room.endMatch);
      await press(page, t.room.endMatch);
      await shoot(page, `${name}-final`, 'ol');
      await press(page, t.room.manage);
      await press(page, t.room.closeRoom);
      await press(page, t.room.closeRoom);
    }
    await visit('#/top10', 'top10', 'tbody tr');
    await visit('#/reports', 'reports', 'a.panel');
    await page.locator('a.panel').first().click();
    await shoot(page, 'report', 'table');
  });
}
