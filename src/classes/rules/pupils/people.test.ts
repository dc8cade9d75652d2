import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makePlayer } from '../../../matches/rules/player.ts';
import {
  addAsPupil,
  addNames,
  deletePupil,
  giveLevel,
  letGrow,
  link,
  merge,
  rename,
} from './changes.ts';
import { identify } from './people.ts';
import { EMPTY_ROSTER, rosters } from './roster.ts';

/** "Amy@a" is Amy on device a, and "xx>Amy@a" typed xx and was renamed by the host. */
function player(text) {
  const [names, device] = text.split('@');
  const all = names.split('>');
  return makePlayer(all.at(-1), device, all.at(-1), all[0]);
}

function classOf(...names) {
  let now = 0;
  const it = {
    roster: { ...EMPTY_ROSTER, grows: { value: names.length === 0, savedAt: 0 } },
    activities: [],
    people: () => identify(it.roster, it.activities),
    change: (change) => void (it.roster = change(it.roster, it.people(), (now += 10))),
    lesson: (...texts) => void it.activities.push({ at: (now += 10), players: texts.map(player) }),
    idOf: (text) => it.people().personOf(player(text))?.id,
    /** A stranger's name is in brackets. */
    who(text) {
      const person = it.people().personOf(player(text));
      if (person?.isErased) return 'erased';
      return person && (it.people().pupils.has(person.id) ? person.name : `(${person.name})`);
    },
    list: () => [...it.people().pupils.values()].map(({ name }) => name).sort(),
    named: (name) => [...it.people().pupils.values()].find((pupil) => pupil.name === name).id,
  };
  it.change(addNames(names));
  return it;
}

describe('a pupil is known', () => {
  test.each([
    ['Amy Chen', 'amy  chen'],
    ['Amy Chen', 'AMYCHEN'],
    ['Amy Chen', 'Ａｍｙ　Ｃｈｅｎ'],
    ['王小明', '王 小明'],
  ])('as %s when they type %s', (listed, typed) => {
    const it = classOf(listed, 'Ben');
    it.lesson(`${typed}@a`);
    expect(it.who(`${typed}@a`)).toBe(listed);
  });

  test.each([[['Amy', 'Ben']], [[]]])(
    'by their device under any name, with the list %j',
    (list) => {
      const it = classOf(...list);
      it.lesson('Amy@a', 'Ben@b');
      it.lesson('Dragon@a', 'Ben@c');
      expect([it.who('Dragon@a'), it.who('Ben@c'), it.list()]).toEqual([
        'Amy',
        'Ben',
        ['Amy', 'Ben'],
      ]);
    },
  );

  test('by the name that the host gave, and from then on by what they typed', () => {
    const it = classOf('Amy', 'Ben');
    it.lesson('xx>Ben@b');
    it.lesson('xx@c');
    expect([it.who('xx>Ben@b'), it.who('xx@c')]).toEqual(['Ben', 'Ben']);
  });

  test('by name on the class’s tablets, whichever they pick up', () => {
    const names = ['Pupil 1', 'Pupil 2', 'Pupil 3', 'Amy'];
    fc.assert(
      fc.property(
        fc.boolean(),
        fc.array(fc.shuffledSubarray([...'abcd'], { minLength: 4 }), { minLength: 1 }),
        (hasList, lessons) => {
          const it = hasList ? classOf(...names) : classOf();
          const seats = lessons.map((devices) =>
            names.map((name, place) => `${name}@${devices[place]}`),
          );
          for (const lesson of seats) it.lesson(...lesson);
          for (const lesson of seats) expect(lesson.map(it.who)).toEqual(names);
        },
      ),
      { numRuns: 40 },
    );
  });
});

describe('a borrowed device', () => {
  test('doesn’t give its owner another’s work, once both have played together', () => {
    const it = classOf();
    it.lesson('Amy@a');
    it.lesson('Ben@a');
    it.lesson('Ben@a', 'Amy@b');
    expect(['Amy@a', 'Ben@a', 'Amy@b'].map(it.who)).toEqual(['Amy', 'Ben', 'Amy']);
  });

  test('says nothing of a stranger, if two pupils have used it', () => {
    const it = classOf('Amy', 'Ben');
    for (const name of ['Amy', 'Zed', 'Ben']) it.lesson(`${name}@a`);
    expect(it.who('Zed@a')).toBe('(Zed)');
  });

  test.each([
    ['Amy Lee', 'Tom Lee', 'Tom'],
    ['王小明', '王小红', '小红'],
  ])('of %s doesn’t claim the first name of %s', (owner, sibling, typed) => {
    const it = classOf(owner, sibling);
    it.lesson(`${owner}@a`);
    it.lesson(`${typed}@a`);
    expect(it.who(`${typed}@a`)).toBe(`(${typed})`);
  });

  test('can be corrected by the teacher', () => {
    const it = classOf('Amy');
    it.lesson('Amy@a');
    it.lesson('Tom@a');
    it.change(link([player('Tom@a')], null));
    expect(it.who('Tom@a')).toBe('(Tom)');
    it.change(addAsPupil('Tom', [player('Tom@a')]));
    expect([it.who('Tom@a'), it.list()]).toEqual(['Tom', ['Amy', 'Tom']]);
  });
});

describe('namesakes', () => {
  test.each([[['Li Wei', 'Li Wei']], [[]]])(
    'keep their own results whoever joins first, with the list %j',
    (list) => {
      const it = classOf(...list);
      it.lesson('Li Wei@a', 'Li Wei 2@b');
      it.lesson('Li Wei@b', 'Li Wei 2@a');
      it.lesson('Li Wei@b');
      expect(it.idOf('Li Wei 2@a')).toBe(it.idOf('Li Wei@a'));
      expect(it.idOf('Li Wei@b')).toBe(it.idOf('Li Wei 2@b'));
      expect(it.idOf('Li Wei@a')).not.toBe(it.idOf('Li Wei@b'));
      expect([it.list().length, it.people().strangers.size]).toEqual([2, 0]);
    },
  );

  test('on a new device are the one who is missing, or else are asked about', () => {
    const it = classOf('Jo', 'Jo');
    it.lesson('Jo@a', 'Jo 2@b');
    it.lesson('Jo@c', 'Jo 2@a');
    it.lesson('Jo@d');
    expect(it.idOf('Jo@c')).toBe(it.idOf('Jo 2@b'));
    expect([...it.people().strangers.values()]).toMatchObject([
      { among: [it.idOf('Jo@a'), it.idOf('Jo@c')] },
    ]);
  });

  test('stay themselves when one is renamed, is deleted, or joins later', () => {
    const it = classOf('Jo', 'Jo');
    it.lesson('Jo@a', 'Jo 2@b');
    it.change(rename(it.idOf('Jo@a'), 'Jo A'));
    expect(['Jo@a', 'Jo 2@b'].map(it.who)).toEqual(['Jo A', 'Jo']);
    it.change(addNames(['Jo']));
    it.change(deletePupil(it.idOf('Jo 2@b')));
    expect([...['Jo@a', 'Jo 2@b'].map(it.who), it.list()]).toEqual([
      'Jo A',
      'erased',
      ['Jo', 'Jo A'],
    ]);
  });
});

describe('the whole history follows', () => {
  test('a link, which also holds on the stranger’s next device', () => {
    const it = classOf('Benjamin');
    it.lesson('Ben@a');
    it.lesson('ben@b');
    const [stranger, another] = it.people().strangers.values();
    expect(another).toBeUndefined();
    it.change(link(stranger.players, it.named('Benjamin')));
    it.lesson('BEN@c');
    expect(['Ben@a', 'ben@b', 'BEN@c'].map(it.who)).toEqual(Array(3).fill('Benjamin'));
  });

  test.each([[['Amy', 'Ben']], [[]]])(
    'a rename, even when another takes the old name, with the list %j',
    (list) => {
      const it = classOf(...list);
      it.lesson('Amy@', 'Ben@');
      it.change(rename(it.named('Amy'), 'Amelia'));
      it.change(addNames(['Amy']));
      it.lesson('Amy@n');
      expect(['Amy@', 'Amy@n'].map(it.who)).toEqual(['Amelia', 'Amy']);
    },
  );

  test('a merge, with the level', () => {
    const it = classOf();
    it.lesson('Amy@a');
    it.lesson('Amy C@b');
    it.change(giveLevel(it.named('Amy'), 'hard'));
    it.change(merge(it.named('Amy'), it.named('Amy C')));
    it.lesson('amy@c');
    expect([it.list(), ...['Amy@a', 'amy@c'].map(it.who)]).toEqual([['Amy C'], 'Amy C', 'Amy C']);
    expect(it.people().pupils.get(it.named('Amy C')).entry.level.value).toBe('hard');
  });

  test('a deletion, which keeps no name, and lets a new child have it', () => {
    const it = classOf();
    it.lesson('Amy@a', 'Ben@b');
    it.change(rename(it.named('Amy'), 'Amelia'));
    it.change(deletePupil(it.named('Amelia')));
    expect([it.who('Amy@a'), it.list()]).toEqual(['erased', ['Ben']]);
    expect(JSON.stringify(it.roster)).not.toMatch(/amy|amelia/i);
    it.lesson('Amy@c');
    expect(['Amy@a', 'Amy@c'].map(it.who)).toEqual(['erased', 'Amy']);
  });
});

test('a list pasted over a grown class adds everyone who is ticked', () => {
  const it = classOf();
  it.lesson('amy chen@a', 'Zed@z');
  it.change(addNames([{ name: 'Jo' }, { name: 'Jo' }]));
  it.change(letGrow(false));
  it.lesson('New@n');
  expect([it.list(), it.who('New@n')]).toEqual([['Jo', 'Jo', 'Zed', 'amy chen'], '(New)']);
});

test('a host who plays is neither a pupil nor a stranger, unless they are on the list', () => {
  const it = classOf();
  it.lesson('Ms Lee@host', 'Amy@a');
  it.lesson('Amy@host');
  expect([it.who('Ms Lee@host'), it.who('Amy@host'), it.list()]).toEqual([
    undefined,
    'Amy',
    ['Amy'],
  ]);
});

test('two computers’ lists of one class become one, even with merges that go opposite ways', () => {
  const [home, school] = [classOf('Amy', 'Ames', 'Ben'), classOf('Ben', 'Amy', 'Ames', 'Cy')];
  home.change(merge(home.named('Amy'), home.named('Ames')));
  school.change(merge(school.named('Ames'), school.named('Amy')));
  home.change(rename(home.named('Ben'), 'Benjamin'));
  school.change(giveLevel(school.named('Ben'), 'hard'));
  home.roster = rosters.merge(home.roster, school.roster);
  home.lesson('Amy@a', 'Ben@b');
  home.lesson('Ames@c');
  expect(home.list().slice(1)).toEqual(['Benjamin', 'Cy']);
  expect(home.idOf('Amy@a')).toBe(home.idOf('Ames@c'));
  expect(home.people().pupils.get(home.idOf('Ben@b')).entry.level.value).toBe('hard');
});

test('giving a level never changes who is who', () => {
  const seat = fc
    .tuple(fc.constantFrom('Amy', 'Amy 2', 'Ben', 'Cy', 'xx>Cy'), fc.constantFrom(...'abcd', ''))
    .map((parts) => parts.join('@'));
  const lesson = fc.uniqueArray(seat, {
    minLength: 1,
    maxLength: 3,
    selector: (text) => player(text).name,
  });
  fc.assert(
    fc.property(
      fc.subarray(['Amy', 'Amy', 'Ben']),
      fc.array(lesson, { maxLength: 6 }),
      fc.nat(),
      (list, lessons, pick) => {
        const it = classOf(...list);
        for (const each of lessons) it.lesson(...each);
        const before = lessons.flat().map(it.idOf);
        const ids = [...it.people().pupils.keys()];
        it.change(giveLevel(ids[pick % ids.length], 'easy'));
        expect(lessons.flat().map(it.idOf)).toEqual(before);
      },
    ),
    { numRuns: 300 },
  );
});

test('a pupil’s id is stored, so the same name always gives the same one', () => {
  expect(classOf('Amy Chen').named('Amy Chen')).toBe('1pbhua0-1');
});
