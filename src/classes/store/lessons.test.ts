import { expect, test, vi } from 'vitest';
import { exportedFrom, fakeDevice, loadBackupContents } from '../../../tests/support/device.ts';
import { fakeWorld, newHostedRoom, RIGHT } from '../../../tests/support/sessions.ts';
import { playerNamed } from '../../../tests/support/player-named.ts';
import { newTicket } from '../../room/rules/guest/ticket.ts';
import { hostView } from '../../room/rules/host/host-view.ts';
import { moveMatch } from '../../matches/store/edits.ts';
import { mergeBackup } from '../../storage/backup/import.ts';
import { giveLevel, rename } from '../rules/pupils/changes.ts';
import { classbookOf } from './classbook.ts';
import { eraseClass, erasePerson } from './erase.ts';

const contents = await loadBackupContents();

const named = (names) => names.map((name) => ({ name }));

function school() {
  const world = fakeWorld();
  const storage = fakeDevice().openTab();
  const book = classbookOf(world.use(storage));
  const until = (check) =>
    vi.waitFor(async () => (await world.pass(100), check()), { timeout: 10_000, interval: 1 });
  let secrets = 0;
  return {
    world,
    book,
    until,
    export: () => exportedFrom(storage, contents),
    import: (backup) => mergeBackup(storage, contents, backup, 'import'),
    pupil: async (id, name) =>
      [...(await book.open(id)).people.pupils.values()].find((each) => each.name === name),
    /** Each name sits at the device of its first letter. */
    async openRoom(classId, names, settings) {
      const hosted = newHostedRoom(settings);
      hosted.room.setup.classId = classId;
      const host = world.host(hosted);
      const guests = names.map((name) =>
        world.guest(name, {
          ...newTicket('12345678', playerNamed(name), String(secrets++).padStart(16, 's'), 'join'),
          device: name[0].toLowerCase().repeat(8),
        }),
      );
      const view = (place = 0) => guests[place].guest.ticket.view;
      await until(() => guests.forEach((_, place) => expect(view(place)).toBeTruthy()));
      return {
        host,
        guests,
        view,
        async play() {
          host.command('start');
          await until(() =>
            guests.forEach((_, place) => expect(view(place).room.phase).toBe('round')),
          );
          for (const guest of guests) guest.act(RIGHT);
          await until(() => expect(view().room.phase).toBe('reveal'));
          host.command('end-match');
          await until(() => expect(view().room.phase).toBe('final'));
          await storage.records.flush();
        },
        close() {
          for (const guest of guests) guest.stop();
          host.close();
        },
      };
    },
  };
}

async function lesson(it, id, ...names) {
  const room = await it.openRoom(id, names);
  await room.play();
  room.close();
}

test('guests are told the class’s name, and nothing from its list', async () => {
  const it = school();
  const id = await it.book.create('7A', named(['Amy Chen', 'Secret Pupil']), 1);
  const room = await it.openRoom(id, ['amychen']);
  await room.play();
  await it.book.changeInfo(id, { name: '8A' }, 2);
  room.guests[0].askForTop10();
  const { guest } = room.guests[0];
  await it.until(() =>
    expect([room.view().room.className, guest.top10?.rows[0].name]).toEqual(['8A', 'amychen']),
  );
  expect(JSON.stringify([guest.ticket, guest.top10])).not.toMatch(/Amy Chen|Secret/);
});

test('a pupil’s level is there at the next lesson: the teacher’s, or else their own', async () => {
  const it = school();
  const id = await it.book.create('7A', named(['Amy', 'Ben']), 1);
  const settings = { ownLevels: true, hands: [] };
  const first = await it.openRoom(id, ['Amy', 'Ben'], settings);
  const levels = (room) =>
    hostView(room.host.host).seats.map(({ level }, place) => ({
      ...room.view(place).you.level,
      level,
    }));
  first.host.command('set-level', { seat: first.view(0).you.id, level: 'hard' });
  first.guests[1].chooseLevel('adding');
  await it.until(() =>
    expect(levels(first)).toMatchObject([
      { level: 'hard', id: null },
      { level: 'adding', id: 'adding' },
    ]),
  );
  await first.play();
  first.close();

  const second = await it.openRoom(id, ['AMY', 'ben'], settings);
  await it.until(() =>
    expect(levels(second)).toMatchObject([
      { level: 'hard', id: null, mayChoose: false },
      { level: 'adding', id: null, mayChoose: true },
    ]),
  );
  await it.book.change(id, giveLevel((await it.pupil(id, 'Amy')).id, 'starter'), Date.now());
  await it.until(() => expect(levels(second)[0].level).toBe('starter'));
});

test('guests who stay on from another class are pointed out, and go only when the teacher says', async () => {
  const it = school();
  const [a, b] = [await it.book.create('7A', [], 1), await it.book.create('7B', [], 1)];
  const { host, guests, play } = await it.openRoom(a, ['Amy']);
  await play();
  host.command('lobby');
  expect(hostView(host.host).fromLastClass).toBe(0);
  host.command('configure', { setup: { ...host.host.room.setup, classId: b }, aliases: null });
  it.world.guest('Ben');
  await it.until(() =>
    expect(hostView(host.host)).toMatchObject({ fromLastClass: 1, seats: [{}, {}] }),
  );
  host.command('clear-last-class');
  await it.until(() => expect(guests[0].guest.goodbye).toEqual({ reason: 'no-seat' }));
  expect(hostView(host.host)).toMatchObject({ fromLastClass: 0, seats: [{ name: 'Ben' }] });
});

test('a moved match takes its pupils along, and an older backup doesn’t move it back', async () => {
  const it = school();
  const [a, b] = [await it.book.create('7A', [], 1), await it.book.create('7B', [], 1)];
  await lesson(it, b, 'Amy');
  const before = await it.export();
  await moveMatch(it.book.history, (await it.book.open(b)).matches[0].id, a, it.world.wall);
  await it.import(before);
  expect([await it.pupil(a, 'Amy'), await it.pupil(b, 'Amy')]).toMatchObject([
    { name: 'Amy' },
    undefined,
  ]);
  expect([await it.book.history.reports(9, a), await it.book.history.reports(9, b)]).toMatchObject([
    [{ entrants: 1 }],
    [],
  ]);
});

test('a deleted pupil leaves no name in a backup, and doesn’t return from another computer', async () => {
  const [here, there] = [school(), school()];
  const id = await here.book.create('7A', named(['Amy', 'Ben']), 1);
  await lesson(here, id, 'Amy', 'Ben');
  await there.import(await here.export());
  there.world.ports.random();
  await lesson(there, id, 'Amy', 'Ben');
  const amy = await here.pupil(id, 'Amy');
  await here.book.change(id, rename(amy.id, 'Amelia'), here.world.wall);
  await erasePerson(here.book, id, amy.id, Date.now());
  const values = async () => JSON.stringify((await here.export()).records.map(({ data }) => data));
  expect(await values()).not.toMatch(/"amy"|amelia/i);

  await here.import(await there.export());
  const { people, matches } = await here.book.open(id);
  expect([matches.length, [...people.pupils.values(), ...people.strangers.values()]]).toMatchObject(
    [2, [{ name: 'Ben' }]],
  );
});

test('an erased class leaves its open room, stays erased, and gives nothing to the next of its name', async () => {
  const it = school();
  const id = await it.book.create('7A', named(['Amy']), 1);
  const room = await it.openRoom(id, ['Amy']);
  await room.play();
  const before = await it.export();
  await eraseClass(it.book, id, it.world.wall);
  await it.until(() =>
    expect([room.host.host.room.setup.classId, room.view().room.className]).toEqual([
      'default',
      undefined,
    ]),
  );
  const next = await it.book.create('7A', [], it.world.wall);
  await it.import(before);
  expect([...(await it.book.history.classes()).keys()]).toEqual([next]);
  expect([(await it.book.open(next)).people.pupils.size, await it.book.history.reports(9)]).toEqual(
    [0, []],
  );
});
