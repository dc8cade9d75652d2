/**
 * What eed5ec0 stored of one made-up match, as `[key, envelope]` pairs. It uses nothing outside itself,
 * so that it can be sent to a page.
 */
export function careerMatch(number, board, { pupils = 35, hands = 10, at = 1e12 + number } = {}) {
  const SOLVED = [
    [[1, 2, 3, 4], '1 × 2 × 3 × 4'],
    [[2, 3, 4, 6], '(3 − 2) × 4 × 6'],
    [[3, 3, 8, 8], '8 ÷ (3 − 8 ÷ 3)'],
    [[1, 5, 5, 5], '(5 − 1 ÷ 5) × 5'],
    ...[1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((card) => [
      [[card, card, 3, 8], `${card} − ${card} + 3 × 8`],
      [[card, card, 4, 6], `${card} ÷ ${card} × 4 × 6`],
    ]),
  ];
  const FORENAMES = ['Amara', 'Daniel', 'Chloe', 'Mateo', 'Priya', '小明', '子涵'];
  const SURNAMES = ['Okafor', 'Smith', 'Haddad', 'Novak', 'Chen'];
  let seed = number + 1;
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;

  const id = `m${String(random(1e6)).padStart(6, '0')}${String(number).padStart(5, '0')}`;
  const players = Array.from({ length: pupils }, (_, place) => ({
    id: place + 1,
    name: `${FORENAMES[place % 7]} ${SURNAMES[Math.floor(place / 7)]}`,
    device: `${board.slice(-2)}${String(place).padStart(6, '0')}`,
  }));
  const rounds = Array.from({ length: hands }, (_, round) => {
    const [deal, answer] = SOLVED[random(SOLVED.length)];
    const turns = players.map(({ id: seat }) => {
      const verdict = random(100) < 45 + seat ? 'correct' : random(2) ? 'wrong' : 'timeout';
      const progress = { correct: [answer], wrong: [deal.join(' + ')], timeout: [] }[verdict];
      const timeMs = verdict === 'timeout' ? 60_000 : 3_000 + random(50_000);
      const outcome = { verdict, points: verdict === 'correct' ? 1 : 0, timeMs };
      return { seat, progress, outcome, acted: progress.length };
    });
    const clock = { limitMs: 60_000, spentMs: 60_000, since: null };
    return { id: `${id}-${round + 1}`, deal, clock, turns, status: 'closed' };
  });
  const settings = {
    ...{ rounds: hands, seconds: 60, highest: 9, level: 'any', hands: [] },
    ...{ unsolvable: false, wholeSteps: false, retries: false, penalty: false, typedOnly: false },
  };
  const setup = { game: '24', settings, projector: true, autoNext: true, board };
  const sheets = rounds.map((round) => {
    const scores = round.turns.map(({ seat, outcome }) => {
      const { name, device } = players[seat - 1];
      return {
        name,
        person: [name.toLowerCase()],
        seat: `${1e7 + number}-${seat}`,
        device,
        outcome,
      };
    });
    const data = { savedAt: at, board, ranking: { id: '24', by: 'total' }, scores };
    return [`score-sheet/${round.id}`, { version: 1, data }];
  });
  return [
    [`report/${id}`, { version: 1, data: { savedAt: at, setup, players, rounds } }],
    ...sheets,
  ];
}
