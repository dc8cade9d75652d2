import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { fakeDevice, loadBackupContents } from '../../../tests/support/device.ts';
import { race } from '../../games/2048/rules/race.ts';
import { twentyFour } from '../../games/twenty-four/rules/room/game.ts';
import { parseBackupText } from '../../storage/backup/format.ts';
import { RoomStore } from '../session/host/room-store.ts';
import { ChoicesSchema, FIRST_CHOICES, setupFrom, withSettings } from './choices.ts';
import { roomBackupContents } from './results/backup.ts';
import { reportRecords } from './results/report.ts';

const DATABASE = JSON.parse(readFileSync('tests/fixtures/database-1.json', 'utf8'));
const BACKUP = readFileSync('tests/fixtures/backup-1.json', 'utf8');

/** A next release of a game, which needs a new setting and keeps its deal in another shape. */
function nextRelease(game) {
  const { settings, deal } = game.schemas;
  return {
    ...game,
    version: game.version + 1,
    migrations: {
      ...game.migrations,
      [game.version + 1]: {
        settings: (old) => ({ ...old, hints: false }),
        deal: (old) => ({ dealt: old }),
      },
    },
    schemas: {
      ...game.schemas,
      settings: v.object({ ...settings.entries, hints: v.boolean() }),
      deal: v.object({ dealt: deal }),
    },
    defaults: { ...game.defaults, hints: true },
  };
}
const today = new Map([twentyFour, race].map((game) => [game.id, game]));
const next = new Map([twentyFour, race].map((game) => [game.id, nextRelease(game)]));

async function firstRelease() {
  const device = fakeDevice({ ...DATABASE.localStorage });
  for (const [key, record] of Object.entries(DATABASE.records)) await device.plant(key, record);
  return device;
}

function expectMigrated(report, game) {
  const old = JSON.parse(BACKUP).records.find(
    ({ type, data }) => type === 'report' && data.setup.game === game.id,
  ).data;
  expect(report.setup).toMatchObject({
    version: game.version + 1,
    settings: { ...old.setup.settings, hints: false },
  });
  expect(report.rounds).toEqual(
    old.rounds.map((round) => ({ ...round, deal: { dealt: round.deal } })),
  );
}

test('with a setting added, the first release’s reports open, from its database and its backup', async () => {
  const { records } = (await firstRelease()).openTab();
  const stored = [...(await records.readAll(reportRecords(next))).values()];
  const kinds = [...roomBackupContents(next).kinds, ...(await loadBackupContents()).kinds];
  const backup = parseBackupText(BACKUP, kinds);
  const imported = backup.slices
    .flat()
    .filter(({ kind }) => kind.name === 'report')
    .map(({ value }) => value);
  for (const reports of [stored, imported])
    [twentyFour, race].forEach((game, index) => expectMigrated(reports[index], game));
  expect(await records.setAside()).toEqual([]);
});

test('so do its open room and its room choices', async () => {
  const { records, slots } = (await firstRelease()).openTab();
  const { room } = await new RoomStore(records, next).load();
  expect([room.setup.settings.hints, room.match.setup.settings.hints]).toEqual([false, false]);
  expect(room.match.rounds[0].deal).toEqual({ dealt: { seed: 336626943 } });
  const choices = slots.json('room-choices', ChoicesSchema).read();
  expect(setupFrom({ ...choices, game: '24' }, next).settings).toMatchObject({
    hands: [[1, 2, 3, 4]],
    hints: false,
  });
});

test('what the next release saved is migrated once, and today’s leaves it alone', async () => {
  const device = await firstRelease();
  const newer = device.openTab().records;
  const report = await newer.read(reportRecords(next), 'p6wbnrigcbmm');
  await newer.save(reportRecords(next), 'p6wbnrigcbmm', report);
  expectMigrated(
    await device.openTab().records.read(reportRecords(next), 'p6wbnrigcbmm'),
    twentyFour,
  );

  const { records } = device.openTab();
  expect([...(await records.readAll(reportRecords(today))).keys()]).toEqual(['tyku7f7qrbt7']);
  expect([await records.setAside(), (await device.peek('report/p6wbnrigcbmm')).data]).toEqual([
    [],
    report,
  ]);

  const chosen = withSettings(FIRST_CHOICES, next.get('24'), {
    ...next.get('24').defaults,
    rounds: 9,
  });
  expect(setupFrom(chosen, today).settings).toEqual(twentyFour.defaults);
  expect(setupFrom(withSettings(chosen, race, race.defaults), next).settings.hints).toBe(false);
  expect(
    setupFrom({ ...withSettings(chosen, race, race.defaults), game: '24' }, next).settings.rounds,
  ).toBe(9);
});
