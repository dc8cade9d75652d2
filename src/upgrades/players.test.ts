import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadBackupContents, oldDevice, readBackup } from '../../tests/support/device.ts';
import { duelRecords } from '../games/twenty-four/rules/duel/duel.ts';
import { duelResults, headToHead } from '../games/twenty-four/rules/duel/results.ts';
import { mergeBackup } from '../storage/backup/import.ts';
import { slotsIn } from '../storage/folder.ts';
import { releasedPlayerId } from './identity.ts';
import { hasOldSlots } from './places.ts';
import { addPlayer, withPlayers } from './players.ts';
import { upgradeSlots } from './slots.ts';

const textOf = (name) => readFileSync(`tests/fixtures/${name}-eed5ec0.json`, 'utf8');
const [MUM, SAM] = ['Mum', 'Sam'].map((name) => releasedPlayerId('3m5vtg2q', name));

async function upgraded() {
  const storage = (await oldDevice(JSON.parse(textOf('database')))).openTab();
  upgradeSlots(storage.slots, storage.players);
  await storage.records.ids(duelResults);
  return storage;
}

test('the last name becomes the first player, with the device’s settings and duels', async () => {
  const { players, slots, records } = await upgraded();
  const [first] = players.here();
  expect([first.id, first.name, players.find(SAM).name]).toEqual([MUM, 'Mum', 'Sam']);
  expect([slotsIn(slots, first.folder).text('24-mode').read(), hasOldSlots(slots)]).toEqual([
    'sprint',
    false,
  ]);
  const results = [...(await records.readAll(duelResults)).values()];
  const { match } = await records.read(duelRecords, 'current');
  expect([headToHead(results, [[SAM], [MUM]]), match.players.map(({ id }) => id)]).toEqual([
    [1, 0],
    [SAM, MUM],
  ]);
});

test('a player is added once, and not again after being removed', async () => {
  const { players } = await upgraded();
  const before = players.here().length;
  addPlayer(players, { id: SAM, name: 'Sam' });
  players.change(players.find(SAM), { state: 'gone' });
  addPlayer(players, { id: SAM, name: 'Sam' });
  expect(players.here()).toHaveLength(before - 1);
});

test('a duel’s default names make no players', () => {
  const players = ['玩家 2', 'Player 1'].map((name) => ({ name, level: 'easy' }));
  const { data } = withPlayers({ type: '24-duel-result', id: 'a', data: { players } }, {});
  expect(data.players.map(({ id }) => id)).toEqual(['guest-2', 'guest-1']);
});

test('an old backup’s player is asked about, and joining keeps the id that a teacher knows', async () => {
  const [storage, backup] = [await upgraded(), await readBackup(textOf('backup'))];
  const answers = { [backup.players[0].id]: MUM };
  const contents = await loadBackupContents();
  const { players } = await mergeBackup(storage, contents, backup, 'preview');
  expect([players[0].own, players[0].candidates[0].id]).toEqual([undefined, MUM]);
  const { byCategory } = await mergeBackup(storage, contents, backup, 'import', answers);
  expect([storage.players.here()[0].id, byCategory.get('hands').added]).toEqual([MUM, 0]);
});
