import { expect, test } from 'vitest';
import { csvText } from './csv.ts';

const written = (cell) => csvText([[cell]]).slice(1, -2);

test.each([
  ...[
    'May 2',
    '2 May',
    'Mar-3',
    'MARCH1',
    'sept2',
    '2-Jun-27',
    'April 1, 2027',
    'Dec. 25',
    'Jan/5',
  ],
  ...['Ｍａｙ　２', '5月2日', '5月2号', '2027年5月', '五月二日', '3时20分', '下午3:00', '3時'],
  ...['3pm', '3 AM', '7 a', '3:30 p.m.', 'May 2 3pm', '2027-05-02T10:00'],
  ...['£5', '5€', '¥100', '1 1/2', '1e5', '50%', ' true ', '#N/A', '#DIV/0!', '=1+1', '-x', '@a'],
])('%j stays text in a spreadsheet', (name) => expect(written(name)).toBe(`"'${name}"`));

test.each([
  ...['May', 'April May', 'Mayo 2', 'Mark 3', 'Sam 2', 'Pam', 'Jo', '#1 fan', 'Player 2', 'Eve'],
  ...['小月', '五月', '王三', '三年2班', '小明2'],
])('%j is written as it is', (name) => expect(written(name)).toBe(`"${name}"`));
