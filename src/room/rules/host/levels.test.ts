import { describe, expect, test } from 'vitest';
import { accountIn, csvOf } from '../../../../tests/support/reports.ts';
import { games, table } from '../../../../tests/support/table.ts';
import { handAt } from '../../../games/twenty-four/rules/hands/round.ts';
import { CLASSIC, FRIENDLY } from '../../../games/twenty-four/rules/hands/settings.ts';
import { isAtLevel } from '../../../games/twenty-four/rules/solver/levels.ts';
import { solve } from '../../../games/twenty-four/rules/solver/solve.ts';
import { Guest } from '../guest/guest.ts';
import { newTicket } from '../guest/ticket.ts';
import { hostView } from './host-view.ts';

const MIXED = { ...FRIENDLY, ownLevels: true };

const ticket = () =>
  newTicket('12345678', { id: 'ann', name: 'Ann' }, '1'.padStart(16, '0'), 'resume', 'device01');

function room(names, settings, { projector = false, starts = true } = {}) {
  const it = table(names, { settings, projector, autoNext: false }, { starts });
  it.you = (connection) =>
    it.inbox[connection].flatMap((message) => message.you ?? message.view?.you ?? []).at(-1);
  it.act = (connection, ...actions) =>
    it.answer(connection, null, { actions, from: it.you(connection).turn.acted });
  it.csv = async () => (await csvOf(accountIn(it.room))).replaceAll('"', '');
  return it;
}

describe('everyone at their own level', () => {
  function started() {
    const it = room(['Mia', 'Dad', 'Gran', 'Leo'], MIXED, { projector: true, starts: false });
    ['adding', 'expert', 'hard', 'adding'].forEach((level, index) =>
      it.say(index + 1, { type: 'level', level }),
    );
    it.command({ type: 'set-level', seat: 3, level: 'starter' });
    it.say(3, { type: 'level', level: 'expert' });
    it.command({ type: 'start' });
    return it;
  }
  const levelOf = (it, connection) => it.you(connection).turn.progress[0].level;
  const cardsOf = (it, connection) =>
    handAt(it.view(connection).room.round.deal, levelOf(it, connection)).cards;

  test('each gets their level’s hand for the same point, and the host’s word stands', async () => {
    const it = started();
    expect([1, 2, 3, 4].map((connection) => levelOf(it, connection))).toEqual([
      'adding',
      'expert',
      'starter',
      'adding',
    ]);
    for (const connection of [1, 2, 3])
      expect(isAtLevel(cardsOf(it, connection), levelOf(it, connection))).toBe(true);
    it.act(2, { answer: solve(cardsOf(it, 1))[0] });
    expect(it.you(2).turn.outcome).toBeNull();
    for (const connection of [1, 2, 3, 4])
      it.act(connection, { answer: solve(cardsOf(it, connection))[0] });
    expect(it.scores()).toEqual(['Mia 1', 'Dad 1', 'Gran 1', 'Leo 1']);
    expect(it.view(1).room.round.reveal.map(({ cards, ways }) => [cards, ways[0].count])).toEqual([
      [cardsOf(it, 1), 2],
      [cardsOf(it, 3), 1],
      [cardsOf(it, 2), 1],
    ]);
    expect(await it.csv()).toMatch(
      new RegExp(`Gran,Starter,1,1,1,[\\d.]+,Starter,\\[${cardsOf(it, 3).join(' ')}\\],Correct`),
    );
    expect(accountIn(it.room).ranking).toBe('24-own-levels');
  });

  test('nobody is told another’s level, and the projector only which hands are in play', () => {
    const it = started();
    const { room: shown, tally } = hostView(it.host);
    expect(tally.live).toEqual(['adding', 'starter', 'expert']);
    it.command({ type: 'end-round' });
    const withoutDeal = (message) =>
      JSON.stringify(message, (key, value) => (key === 'deal' ? null : value));
    expect(withoutDeal([shown, hostView(it.host).room])).not.toMatch(/adding|expert|starter/);
    expect(withoutDeal(it.inbox[1])).not.toMatch(/expert|starter|hard/);
  });

  test('a level from the teacher, or from the last lesson, is not named to whoever types the name', () => {
    const it = room(['Mia', 'Leo', 'Sam'], MIXED, { starts: false });
    it.command({ type: 'set-level', seat: 1, level: 'adding' });
    for (const seat of [2, 3]) it.command({ type: 'recall-level', seat, level: 'starter' });
    it.say(3, { type: 'level', level: 'hard' });
    expect([1, 2, 3].map((connection) => it.you(connection).level.id)).toEqual([
      null,
      null,
      'hard',
    ]);
    it.command({ type: 'start' });
    expect([1, 2, 3].map((connection) => levelOf(it, connection))).toEqual([
      'adding',
      'starter',
      'hard',
    ]);
  });

  test('a change waits for the next round, but a latecomer’s one choice counts at once', () => {
    const it = started();
    it.say(2, { type: 'level', level: 'adding' });
    it.command({ type: 'set-level', seat: 1, level: 'medium' });
    it.join(5, 'Sam');
    for (const level of ['nonsense', 'hard', 'adding']) it.say(5, { type: 'level', level });
    expect([1, 2, 5].map((connection) => levelOf(it, connection))).toEqual([
      'adding',
      'expert',
      'hard',
    ]);
    it.command({ type: 'skip' });
    expect([1, 2, 5].map((connection) => levelOf(it, connection))).toEqual([
      'medium',
      'expert',
      'hard',
    ]);
  });
});

describe('extras', () => {
  const HAND = { hands: [[7, 9, 8, 6]] };

  test('a tapped wrong total is on the wall and in the CSV, and costs nothing even in Classic', async () => {
    const it = room(['Ann', 'Bo', 'Cy'], { ...CLASSIC, ...HAND });
    for (const connection of [1, 2, 3]) it.act(connection, { slip: '7+9+8+6' });
    it.act(1, { slip: '6*8/(9-7)' }, { slip: '1+1' });
    expect(it.you(1).turn).toMatchObject({ outcome: null, progress: [{ slip: '7 + 9 + 8 + 6' }] });
    it.act(1, { answer: '6*8/(9-7)' });
    it.command({ type: 'end-round' });
    expect(it.scores()).toEqual(['Ann 1', 'Bo 0', 'Cy 0']);
    expect(it.view(1).room.round.reveal[0].mistakes).toEqual([{ text: '7 + 9 + 8 + 6', count: 3 }]);
    expect(await it.csv()).toMatch(/Bo,0,0,1,,Time's up,'7 \+ 9 \+ 8 \+ 6,/);
  });

  test.each([
    [FRIENDLY, [1, 1, 0]],
    [CLASSIC, [1, 0, 0]],
  ])('other ways count once each on a Friendly wall, and change no result', (preset, counts) => {
    const it = room(['Ann', 'Bo'], { ...preset, hands: [[1, 2, 3, 4]] });
    it.act(2, { way: '1*2*3*4' });
    it.act(1, { answer: '1*2*3*4' });
    const { outcome } = it.you(1).turn;
    it.wait(2_000);
    it.act(
      1,
      { way: '4*3*2*1' },
      { way: '(1+2+3)*4' },
      { way: '4*(3+2+1)' },
      { way: '1+2+3+4' },
      { answer: '1+2+3+4' },
    );
    it.command({ type: 'end-round' });
    expect(it.you(1).turn.outcome).toEqual(outcome);
    expect(it.view(1).room.round.reveal[0].ways.map(({ count }) => count)).toEqual(counts);
  });

  test('hints come only where allowed, only to who asked, stop short of the solution, and are reported', async () => {
    const ask = (it) => it.act(1, ...Array(4).fill({ hintFor: [] }));
    const without = room(['Ann'], { ...FRIENDLY, ...HAND });
    ask(without);
    expect(without.you(1).turn.progress).toEqual([]);

    const it = room(['Ann', 'Bo'], { ...FRIENDLY, ...HAND, hints: true });
    ask(it);
    it.wait(1_000);
    expect(it.you(1).turn.progress.map(({ hint }) => hint.kind)).toEqual(['aim', 'next']);
    expect(JSON.stringify(it.inbox[2])).not.toMatch(/[×÷]/);
    it.command({ type: 'end-round' });
    expect(await it.csv()).toMatch(/Hints 1.*\nAnn,.*,2\r\nBo,.*,0\r/s);
  });

  test('moves left over from a race don’t get in the way of a hand of 24', () => {
    const it = room(['Ann'], { ...FRIENDLY, ...HAND });
    const unsent = [{ round: 'race-1', from: 0, actions: [[1, 'l']], awaited: 1 }];
    const guest = new Guest({ ...ticket(), unsent }, games);
    for (const message of it.inbox[1]) guest.receive(JSON.stringify(message), 0);
    expect([guest.pending, guest.ticket.view.room.phase]).toEqual([[], 'round']);
    guest.receive(JSON.stringify({ type: 'taken', round: 'race-1', acted: 1, verdict: null }), 0);
    expect(guest.ticket.unsent).toEqual([]);
  });

  test('one that comes too late is not called a late answer', () => {
    const it = room(['Ann'], { ...FRIENDLY, ...HAND });
    const guest = new Guest(ticket(), games);
    const deliver = () =>
      it.inbox[1].forEach((message) => guest.receive(JSON.stringify(message), 0));
    deliver();
    const [sent] = guest.act({ slip: '7+9+8+6' }, 5_000);
    expect([guest.pending.length, guest.awaitedRounds]).toEqual([1, []]);
    it.command({ type: 'end-round' });
    it.say(1, sent);
    deliver();
    expect([guest.ticket.unsent, guest.ticket.news]).toEqual([[], undefined]);
  });
});
