import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../core/random.ts';
import { makePlayer } from '../../../matches/rules/player.ts';
import { likelyPupils } from '../term/likely.ts';
import {
  addNames,
  deletePupil,
  giveLabel,
  giveLevel,
  leave,
  letGrow,
  merge,
  rename,
  separate,
} from './changes.ts';
import { addAsPupil, give, link, undo } from './linking.ts';
import { identify } from './people.ts';
import { gatheringOf } from './results.ts';
import { EMPTY_ROSTER, rosters } from './roster.ts';

const random = seededRandom(1);

/** "Amy@a" is player a typing Amy, "xx>Amy@a" was renamed by the host, "Amy@a@t" is on device t, and "Amy@a@t@m" is an old result with mark m. */
function player(text) {
  const [names, id, device, oldMark] = text.split('@');
  const all = names.split('>');
  const isHost = id === 'host' || undefined;
  return makePlayer({ id, name: all.at(-1), typed: all[1] && all[0], isHost, device, oldMark });
}

function classOf(...names) {
  let now = 0;
  const it = {
    roster: { ...EMPTY_ROSTER, grows: { value: names.length === 0, savedAt: 0 } },
    gatherings: [],
    people: () => identify(it.roster, it.gatherings),
    /** Gives the way to undo it. */
    change(change) {
      const [before, people] = [it.roster, it.people()];
      const after = (it.roster = change(before, people, (now += 10)));
      return () => it.change(undo(before, people, after));
    },
    add: (...more) =>
      it.change(
        addNames(
          more.map((name) => ({ name })),
          random,
        ),
      ),
    lesson(...texts) {
      it.gatherings.push(gatheringOf(`match${(now += 10)}`, now, texts.map(player)));
      return it.gatherings.at(-1);
    },
    homework(...texts) {
      const handIn = (text) => ({
        within: `go${(now += 10)}`,
        player: player(text),
        at: now,
        receivedAt: now,
      });
      it.gatherings.push(texts.map(handIn));
      return it.gatherings.at(-1);
    },
    /** For each result so far: its pupil's label, or a stranger's name in brackets. */
    who() {
      const { personOf, pupils } = it.people();
      return it.gatherings.flat().map(({ player, within }) => {
        const person = personOf(player, within);
        if (person?.isErased) return 'erased';
        return person && (pupils.get(person.id)?.label ?? `[${person.name}]`);
      });
    },
    list: () => [...it.people().pupils.values()].map(({ label }) => label).sort(),
    named: (label) => [...it.people().pupils.values()].find((pupil) => pupil.label === label).id,
    stranger: (name) => [...it.people().strangers.values()].find((each) => each.name === name),
    suggested(name) {
      const { pupils } = it.people();
      return likelyPupils(it.stranger(name), [...pupils.values()]).map(
        (id) => pupils.get(id).label,
      );
    },
  };
  it.add(...names);
  return it;
}

describe('a result goes to a pupil', () => {
  test.each([
    ['Amy Chen', 'amy  chen'],
    ['Amy Chen', 'AMYCHEN'],
    ['Amy Chen', 'Ａｍｙ　Ｃｈｅｎ'],
    ['王小明', '王 小明'],
    ['Finn O’Neil', "finn o'neil"],
    ['Zoë Ødegård', 'Zoe Odegard'],
    ['阿依古丽·买买提', '阿依古丽•买买提'],
    ['阿依古丽·买买提', '阿依古丽‧买买提'],
    ['J. R. Smith-Jones', 'JR Smith Jones'],
  ])('called %s when they type %s', (listed, typed) => {
    const it = classOf(listed, 'Ben');
    it.lesson(`${typed}@a`);
    expect(it.who()).toEqual([listed]);
  });

  test('by the name that the host gave, or else the one that was typed', () => {
    const it = classOf('Amy', 'Ben');
    it.lesson('xx>Ben@b', 'Amy>Captain@a');
    it.lesson('xx@c');
    expect(it.who()).toEqual(['Ben', 'Amy', '[xx]']);
  });

  test('whose list was typed in, or put right, after the lesson', () => {
    const it = classOf('Jhon');
    it.lesson('John@a', 'Amy@b');
    it.add('Amy');
    it.change(rename(it.named('Jhon'), 'John'));
    expect(it.who()).toEqual(['John', 'Amy']);
  });

  test('whom the teacher linked, under any name, and never by that nickname from another player', () => {
    const it = classOf('Tom Lee', 'Tom Wu');
    it.homework('Tom@lee', 'Tom@wu');
    expect([it.who(), it.people().strangers.size]).toEqual([['[Tom]', '[Tom]'], 2]);
    it.change(link([it.gatherings[0][0]], it.named('Tom Lee')));
    it.change(link([it.gatherings[0][1]], it.named('Tom Wu')));
    it.homework('Dragon@lee', 'Tom@phone');
    expect(it.who()).toEqual(['Tom Lee', 'Tom Wu', 'Tom Lee', '[Tom]']);
    expect(it.suggested('Tom')).toEqual(['Tom Wu', 'Tom Lee'].sort());
  });
});

describe('a result waits', () => {
  test('under a nickname, though the same player was a pupil before, who is suggested', () => {
    const it = classOf('Amy Lee', 'Ben Ng');
    it.lesson('Amy Lee@a');
    it.lesson('Benny@a');
    expect([it.who(), it.suggested('Benny')]).toEqual([
      ['Amy Lee', '[Benny]'],
      ['Amy Lee', 'Ben Ng'],
    ]);
    it.change(link(it.stranger('Benny').results, it.named('Ben Ng')));
    expect(it.who()).toEqual(['Amy Lee', 'Ben Ng']);
  });

  test('when two pupils have the name, even if they differ by an accent', () => {
    const it = classOf('张伟', '张伟', 'Zoe', 'Zoë');
    it.lesson('张伟@a', 'Zoe@b');
    expect([it.who(), it.suggested('张伟')]).toEqual([
      ['[张伟]', '[Zoe]'],
      ['张伟 (1)', '张伟 (2)'],
    ]);
  });

  test('when two players have one pupil’s name in one match, though a second hand-in is a second go', () => {
    const it = classOf('Amy');
    it.lesson('Amy@a', 'xx>amy@b');
    it.homework('Amy@a', 'Amy@b');
    expect(it.who()).toEqual(['[Amy]', '[amy]', 'Amy', 'Amy']);
  });

  test('when a pupil was renamed, and a newcomer has the name that their player still types', () => {
    const it = classOf('Amy');
    it.lesson('Amy@a');
    it.change(rename(it.named('Amy'), 'Amelia'));
    it.lesson('Amy@a');
    it.add('Amy');
    it.lesson('Amy@a');
    it.lesson('Amy@new');
    expect(it.who()).toEqual(['Amelia', 'Amelia', '[Amy]', 'Amy']);
  });

  test('from the day that a namesake joins, and earlier results stay', () => {
    const it = classOf('Jo');
    it.lesson('Jo@a');
    it.add('Jo');
    it.lesson('Jo@b');
    it.change(giveLabel(it.named('Jo (2)'), 'seat 7'));
    expect([it.who(), it.list()]).toEqual([
      ['Jo (1)', '[Jo]'],
      ['Jo (1)', 'Jo (seat 7)'],
    ]);
  });

  test('from a new player with the name of a pupil who has left', () => {
    const it = classOf('Jo');
    it.lesson('Jo@a');
    it.change(leave(it.named('Jo')));
    it.lesson('Jo@new');
    expect(it.who()).toEqual(['Jo', '[Jo]']);
  });

  test('if it is old and only its device named a pupil, who is suggested, with a list or without', () => {
    for (const it of [classOf('Amy', 'Cy'), classOf()]) {
      it.lesson('Amy@a@tablet@x', 'Cy@c@phone@y');
      it.lesson('Dragon@d@tablet@z');
      expect([it.who(), it.suggested('Dragon')]).toEqual([['Amy', 'Cy', '[Dragon]'], ['Amy']]);
    }
  });
});

describe('what the teacher says of one player leaves the others alone:', () => {
  test('a result that was sent back goes to a classmate, and its player stays who they were', () => {
    const it = classOf('Amy', 'Ben');
    it.change(give(it.lesson('Amy@a')[0], null));
    it.change(link(it.stranger('Amy').results, it.named('Ben')));
    it.lesson('Amy@a', 'Ben@b');
    expect(it.who()).toEqual(['Ben', 'Amy', 'Ben']);
  });

  test('one Tom is added as a pupil, and the other goes on waiting', () => {
    const it = classOf('Tom Wu');
    it.lesson('Tom@lee');
    it.lesson('Tom@wu');
    it.change(addAsPupil(it.stranger('Tom').id, random));
    it.lesson('Tom@wu');
    it.homework('Tom@phone', 'Tom@lee');
    expect(it.who()).toEqual(['Tom', '[Tom]', '[Tom]', '[Tom]', 'Tom']);
  });
});

test('an old result follows a rename, by the mark that its name had then', () => {
  const it = classOf('Zoë Smith');
  it.lesson('Zoë@z@tablet@old');
  Object.values(it.roster.pupils)[0].formerNames.old = 1_000;
  expect(it.who()).toEqual(['Zoë Smith']);
});

describe('with no list', () => {
  test('a second player of one name on one tablet is asked about, even on another day', () => {
    const it = classOf();
    for (const text of ['张伟@a@tablet', '张伟@b@tablet', '张伟@a@tablet', '张伟@c@phone'])
      it.lesson(text);
    expect(it.who()).toEqual(['张伟', '[张伟]', '张伟', '张伟']);
  });

  test('each new player is a pupil, and deleting one leaves the others', () => {
    const it = classOf();
    for (const text of ['Amy@a', 'Ben@b', 'Cy@c', 'amy@other', 'Ames@a']) it.lesson(text);
    expect(it.who()).toEqual(['Amy', 'Ben', 'Cy', 'Amy', 'Amy']);
    it.change(deletePupil(it.named('Amy')));
    expect(it.who()).toEqual(['erased', 'Ben', 'Cy', 'erased', 'erased']);
  });

  test('a second player’s hand-in under one name is asked about, and displaces nobody', () => {
    const it = classOf();
    it.homework('Tom@lee', 'Tom@wu');
    expect(it.who()).toEqual(['Tom', '[Tom]']);
    it.change(addAsPupil(it.stranger('Tom').id, random));
    expect(it.who()).toEqual(['Tom (1)', 'Tom (2)']);
  });

  test('a player who takes another pupil’s name is asked about', () => {
    const it = classOf();
    it.lesson('Amy@a', 'Ben@b');
    it.lesson('Ben@a');
    expect(it.who()).toEqual(['Amy', 'Ben', '[Ben]']);
  });

  test('a list can be added, with a namesake, and the class can stop growing', () => {
    const it = classOf();
    it.lesson('Jo@a', 'Zed@z');
    it.add('Amy', 'Jo');
    it.change(letGrow(false));
    it.lesson('New@n');
    expect([it.list(), it.who()]).toEqual([
      ['Amy', 'Jo (1)', 'Jo (2)', 'Zed'],
      ['Jo (1)', 'Zed', '[New]'],
    ]);
  });

  test('a host who plays is neither a pupil nor a stranger, unless they are on the list', () => {
    const it = classOf();
    it.lesson('Ms Lee@host', 'Amy@a');
    it.lesson('Amy@host');
    expect([it.who(), it.list()]).toEqual([[undefined, 'Amy', 'Amy'], ['Amy']]);
  });
});

describe.each([[['Amy', 'Ben']], [[]]])('with the list %j, the teacher can undo', (list) => {
  const changes = {
    'giving one result away': (it) => give(it.gatherings[0][0], it.named('Ben')),
    'sending one result back': (it) => give(it.gatherings[1][0], null),
    'a link': (it) => link(it.gatherings[2], it.named('Amy')),
    'disowning a player': (it) => link([it.gatherings[0][0], it.gatherings[1][0]], null),
    'a merge': (it) => merge(it.named('Amy'), it.named('Ben')),
  };
  const played = () => {
    const it = classOf(...list);
    it.lesson('Amy@a', 'Ben@b');
    it.lesson('Amy@a');
    it.lesson('Ben@c');
    return it;
  };

  test.each(Object.keys(changes))('%s', (name) => {
    const it = played();
    const before = [it.who(), it.list()];
    const takeBack = it.change(changes[name](it));
    expect(it.who()).not.toEqual(before[0]);
    takeBack();
    expect([it.who(), it.list()]).toEqual(before);
  });

  test('adding a stranger as a pupil', () => {
    const it = played();
    it.change(give(it.gatherings[2][0], null));
    const takeBack = it.change(addAsPupil(it.stranger('Ben').id, random));
    expect(it.who().at(-1)).toBe('Ben (2)');
    takeBack();
    expect([it.who().at(-1), it.list()]).toEqual(['[Ben]', ['Amy', 'Ben']]);
  });
});

test('a merge brings the level, makes no nickname, and can be undone later', () => {
  const it = classOf('Amy', 'Amy Chen');
  const gone = it.named('Amy');
  it.lesson('Amy@a');
  it.change(giveLevel(gone, 'hard'));
  it.change(merge(gone, it.named('Amy Chen')));
  it.lesson('Amy@a');
  it.lesson('Amy@wu');
  expect([it.list(), it.who()]).toEqual([['Amy Chen'], ['Amy Chen', 'Amy Chen', '[Amy]']]);
  expect(it.people().pupils.get(it.named('Amy Chen')).entry.level.value).toBe('hard');
  it.change(separate(gone));
  expect(it.who()).toEqual(['Amy', 'Amy', 'Amy']);
});

test('a deletion keeps no name, and lets a new child have it', () => {
  const it = classOf();
  it.lesson('Amy@a', 'Ben@b');
  it.change(rename(it.named('Amy'), 'Amelia'));
  it.change(giveLabel(it.named('Amelia'), 'by the window'));
  it.change(deletePupil(it.named('Amelia (by the window)')));
  expect(JSON.stringify(it.roster)).not.toMatch(/amy|amelia|window/i);
  it.lesson('Amy@c');
  expect(it.who()).toEqual(['erased', 'Ben', 'Amy']);
});

test('two computers’ changes to one list become one, even merges that go opposite ways', () => {
  const [home, school] = [classOf('Amy', 'Ames', 'Ben'), classOf()];
  school.roster = home.roster;
  home.lesson('Amy@a', 'Ben@b');
  home.lesson('Ames@c');
  school.add('Cy');
  school.change(giveLevel(school.named('Ben'), 'hard'));
  school.add('Di');
  school.change(merge(school.named('Ames'), school.named('Amy')));
  home.change(merge(home.named('Amy'), home.named('Ames')));
  home.change(rename(home.named('Ben'), 'Benjamin'));
  home.roster = rosters.merge(home.roster, school.roster);
  const [amy, ben, ames] = home.who();
  expect([home.list(), ben, ames]).toEqual([[amy, 'Benjamin', 'Cy', 'Di'], 'Benjamin', amy]);
  expect(home.people().pupils.get(home.named('Benjamin')).entry.level.value).toBe('hard');
});

test('no id comes from a name', () => {
  expect(classOf('Amy').named('Amy')).not.toBe(classOf('Amy').named('Amy'));
});
