import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { exportedFrom, fakeDevice, readBackup } from '../../tests/support/device.ts';
import { loadWords } from '../i18n/text.svelte.ts';
import { mergeBackup } from '../storage/backup/import.ts';
import { openStorage } from '../storage/device.ts';
import { attempts } from '../games/twenty-four/rules/solo/solo-hand.ts';
import { Players } from './players.svelte.ts';

await loadWords();
const contents = { kinds: [attempts], settings: [], ownSettings: ['mode'] };
const HAND = { savedAt: 1, level: 'easy', mark: 'solved', timeMs: 1 };

function open(device = fakeDevice(), tab = {}) {
  const storage = device.openTab(tab);
  const players = new Players(storage);
  return {
    device,
    storage,
    players,
    labels: () => players.all.map((player) => players.labelOf(player)),
    play: (player, hand) => players.storageOf(player).records.save(attempts, hand, HAND, 'now'),
    handsOf: (player) => players.storageOf(player).records.ids(attempts),
    export: () => exportedFrom(storage, contents),
    import: (backup, mode = 'import', answers = {}) =>
      mergeBackup(storage, contents, backup, mode, answers),
  };
}

/** Each of them has played one hand. */
async function phoneOf(mark, ...names) {
  const phone = open();
  for (const name of names) await phone.play(phone.players.add(name), `${mark} ${name}`);
  return phone;
}
const everyHand = (phone) => Promise.all(phone.players.all.map(phone.handsOf));

afterEach(() => vi.restoreAllMocks());

test('the first player takes the first name, and namesakes keep their numbers', async () => {
  const { players, labels } = open();
  const added = ['张伟', '张伟', '张 伟'].map((name) => players.add(name));
  expect([added[0].id, labels()]).toEqual([
    players.current.id,
    ['张伟 (1)', '张伟 (2)', '张 伟 (3)'],
  ]);
  expect([players.called('张伟'), players.called('张伟', added[1])]).toEqual([undefined, added[1]]);
  await players.remove(added[0].id);
  expect(labels()).toEqual(['张伟 (2)', '张 伟 (3)']);
  players.rename(added[1].id, 'Zoë');
  expect([labels(), players.called('zoe').id]).toEqual([['Zoë', '张 伟'], added[1].id]);
});

test('a reload keeps the tab’s player, and a new tab takes the device’s last', () => {
  const [device, tab] = [fakeDevice(), {}];
  const [one, two] = [open(device, tab), open(device)];
  const [amy, ben] = [one.players.add('Amy'), two.players.add('Ben')];
  two.players.choose(ben.id);
  expect([open(device, tab).players.current, open(device).players.current]).toEqual([amy, ben]);
  one.players.refresh();
  expect([one.players.all, one.players.current]).toEqual([[amy, ben], amy]);
});

test('with slots blocked, players work for the visit, and the first one’s games outlive it', async () => {
  const blocked = () => {
    throw new DOMException('Blocked', 'SecurityError');
  };
  const channel = () => ({ postMessage() {}, close() {} });
  const device = { openTab: () => openStorage(undefined, 'blocked', blocked, channel) };
  const visit = open(device);
  for (const name of ['Amy', 'Ben']) await visit.play(visit.players.add(name), name);
  visit.players.choose(visit.players.all[1].id);
  expect([visit.players.current.name, await everyHand(visit)]).toEqual(['Ben', [['Amy'], ['Ben']]]);
  expect(await everyHand(open(device))).toEqual([['Amy']]);
});

test('a damaged slot costs a name, and no games', async () => {
  const { device } = await phoneOf('a', 'Amy', 'Ben');
  const key = Object.keys(device.items).find((each) => device.items[each].includes('"Ben"'));
  device.items[key] = '{';
  const again = open(device);
  expect([again.labels(), await everyHand(again)]).toEqual([
    ['Amy', 'No name yet'],
    [['a Amy'], ['a Ben']],
  ]);
});

test('a player hears only of their own records', async () => {
  const phone = await phoneOf('a', 'Amy', 'Ben');
  const [amy, ben] = phone.players.all;
  const keys = [];
  phone.players.storageOf(amy).records.watch(({ key }) => key && keys.push(key));
  await Promise.all([phone.play(amy, 'hers'), phone.play(ben, 'his')]);
  expect(keys).toEqual(['24-attempt/hers']);
});

test('a removal that storage cuts short is finished at the next start, and leaves no name', async () => {
  const phone = await phoneOf('a', 'Amy', 'Ben');
  const [amy] = phone.players.all;
  const own = phone.players.storageOf(amy);
  own.slots.text('mode').write('Amy’s');
  const failing = vi.spyOn(IDBObjectStore.prototype, 'delete').mockImplementation(() => {
    throw new DOMException('Closed', 'InvalidStateError');
  });
  await phone.players.remove(amy.id);
  failing.mockRestore();
  await open(phone.device).players.finishRemovals();
  await own.records.save(attempts, 'as her screen closes', HAND, 'now');
  const keys = await phone.device.database.read(['hands'], (all) =>
    all.objectStore('hands').getAllKeys(),
  );
  expect(keys).toEqual([expect.stringMatching(/a Ben$/)]);
  expect(JSON.stringify(phone.device.items)).not.toContain('Amy');
});

describe('a backup', () => {
  test('moves every player to a new phone, with nothing to ask', async () => {
    const [old, fresh] = [await phoneOf('a', 'Amy', 'Ben', 'Ben'), open()];
    old.players.storageOf(old.players.all[1]).slots.text('mode').write('sprint');
    const { players } = await fresh.import(await old.export(), 'preview');
    expect([players.flatMap(({ candidates }) => candidates), fresh.players.named]).toEqual([
      [],
      [],
    ]);
    await fresh.import(await old.export());
    const modes = fresh.players.all.map((each) =>
      fresh.players.storageOf(each).slots.text('mode').read(),
    );
    expect([fresh.players.all, fresh.labels(), await everyHand(fresh), modes]).toEqual([
      old.players.all,
      old.labels(),
      await everyHand(old),
      [undefined, 'sprint', undefined],
    ]);
  });

  test('asks about a namesake, and keeps them apart unless told', async () => {
    const [theirs, own] = [await phoneOf('a', 'Amy'), await phoneOf('b', 'Amy')];
    const { players } = await own.import(await theirs.export());
    expect(players[0].candidates).toMatchObject([own.players.all[0]]);
    expect(await everyHand(own)).toEqual([['b Amy'], ['a Amy']]);
  });

  test('joins two players under its own id, and both ids then find them', async () => {
    const [theirs, own] = [await phoneOf('a', 'Amy'), await phoneOf('b', 'Amy')];
    const [there, here] = [theirs.players.current, own.players.current];
    await own.import(await theirs.export(), 'import', { [there.id]: here.id });
    expect([own.players.all, own.players.find(here.id), own.players.idsOf(there)]).toEqual([
      [there],
      there,
      [there.id, here.id],
    ]);
    await theirs.import(await own.export());
    expect(await everyHand(theirs)).toEqual([['a Amy', 'b Amy']]);
  });

  test('asks whether an unnamed player who has played is one of its own', async () => {
    const own = open();
    await own.play(own.players.current, 'mine');
    const { players } = await own.import(await (await phoneOf('a', 'Amy')).export());
    expect([players[0].candidates.length, await everyHand(own)]).toEqual([
      1,
      [['mine'], ['a Amy']],
    ]);
  });

  test('of a device where nobody has played adds no player, and passes on no id', async () => {
    const [teacher, fresh, used] = [open(), open(), await phoneOf('a', 'Amy')];
    for (const phone of [fresh, used]) await phone.import(await teacher.export());
    expect([fresh.players.find(teacher.players.current.id), used.labels()]).toEqual([
      undefined,
      ['Amy'],
    ]);
  });

  test('of an unnamed player gives no two children one id', async () => {
    const [phone, tablet] = [open(), open()];
    await phone.play(phone.players.current, 'hand');
    const backup = await phone.export();
    await tablet.import({
      ...backup,
      players: backup.players.map((each) => ({ ...each, hasPlayed: true })),
    });
    const [amy, ben] = [phone.players.add('Amy'), tablet.players.add('Ben')];
    expect([amy.id === ben.id, await phone.handsOf(amy)]).toEqual([false, ['hand']]);
    await tablet.import(await phone.export());
    expect(tablet.labels()).toEqual(['Ben', 'Amy']);
  });

  test('brings back neither an old name, nor a removed player unless asked', async () => {
    const phone = await phoneOf('a', 'Amy', 'Ben');
    const [backup, [amy, ben]] = [await phone.export(), phone.players.all];
    phone.players.rename(amy.id, 'Amy Lee');
    await phone.players.remove(ben.id);
    const { players } = await phone.import(backup);
    expect([players[1].wasRemoved, phone.labels()]).toEqual([true, ['Amy Lee']]);
    await phone.import(backup, 'undelete');
    expect([phone.players.all[1], await everyHand(phone)]).toEqual([ben, [['a Amy'], ['a Ben']]]);
  });

  test.each([
    ['a record is nobody’s', (file) => delete file.records[0].player],
    ['two players have one id', (file) => (file.players[1].aliases = [file.players[0].id])],
  ])('is damaged if %s', async (_, spoil) => {
    const backup = await (await phoneOf('a', 'Amy', 'Ben')).export();
    spoil(backup);
    const importing = async () =>
      open().import(await readBackup(JSON.stringify({ app: 'twofour', ...backup })), 'preview');
    await expect(importing()).rejects.toMatchObject({ problem: { cause: 'damaged' } });
  });
});

test('over any order of play, renames, removals and imports, a hand is its player’s alone', async () => {
  const step = fc.record({
    does: fc.constantFrom('add', 'play', 'play', 'rename', 'remove', 'import', 'join', 'reload'),
    side: fc.nat(1),
    who: fc.nat(5),
    name: fc.constantFrom('Amy', 'Ben'),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 24 }), async (steps) => {
      const phones = [open(), open()];
      /** For each phone, the id that each hand on it was played under. */
      const held = [new Map(), new Map()];
      /** Ids that the importer has said are one person share a set. */
      const people = new Map();
      const person = (id) => people.get(id) ?? new Set([id]);
      for (const phone of phones) phone.players.add('Amy');
      for (const [number, { does, side, who, name }] of steps.entries()) {
        const [phone, other] = [phones[side], phones[1 - side]];
        const { players } = phone;
        const player = players.all[who % players.all.length];
        if (does === 'add') players.add(name);
        else if (does === 'rename') players.rename(player.id, name);
        else if (does === 'reload') phones[side] = open(phone.device);
        else if (does === 'play') {
          await phone.play(player, `hand ${number}`);
          held[side].set(`hand ${number}`, player.id);
        } else if (does === 'remove') {
          for (const hand of await phone.handsOf(player)) held[side].delete(hand);
          await players.remove(player.id);
          if (players.named.length === 0) players.add(name);
        } else {
          const backup = await other.export();
          const answers = does === 'join' ? { [backup.players[0].id]: player.id } : {};
          for (const { theirs, own, isLeftOut } of (await phone.import(backup, 'import', answers))
            .players) {
            if (own && answers[theirs.id] === own.id) {
              const both = new Set([...person(own.id), ...person(theirs.id)]);
              for (const id of both) people.set(id, both);
            }
            for (const hand of isLeftOut ? [] : await other.handsOf(theirs))
              held[side].set(hand, held[1 - side].get(hand));
          }
          const once = [players.all, await everyHand(phone)];
          await phone.import(backup);
          expect([players.all, await everyHand(phone)]).toEqual(once);
        }
      }
      for (const [side, phone] of phones.entries()) {
        const hands = await everyHand(phone);
        expect(hands.flat().sort()).toEqual([...held[side].keys()].sort());
        for (const [place, { id }] of phone.players.all.entries())
          for (const hand of hands[place]) expect(person(id)).toContain(held[side].get(hand));
      }
    }),
    { numRuns: 60 },
  );
}, 30_000);
