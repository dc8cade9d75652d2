import { expect, test } from 'vitest';
import { publicSettings } from '../../rules/hands/deal.ts';
import { mayHaveNone } from '../../rules/hands/limits.ts';
import { CLASSIC, FRIENDLY } from '../../rules/hands/settings.ts';
import { LEVELS } from '../../rules/hands/level-names.ts';
import { presetOf, PRESETS } from './preset.ts';

test('guests are told the preset that the host chose, and whether a hand may have no solution', () => {
  const lists = [[], [[1, 2, 3, 4]], [[1, 1, 1, 1]], [[10, 10, 4]]];
  for (const preset of [CLASSIC, FRIENDLY])
    for (const hands of lists)
      for (const level of ['any', ...LEVELS])
        for (const ownLevels of [false, true]) {
          const own = { ...preset, hands, level, ownLevels };
          const told = publicSettings(own);
          expect([PRESETS[presetOf(told)], mayHaveNone(told)]).toEqual([preset, mayHaveNone(own)]);
        }
});
