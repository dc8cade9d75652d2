import { useOwnStorage } from '../../../../players/players.svelte.ts';

/** `#/24` goes on with the last of these. The Daily has its own place on Home. */
const MODES = ['practice', 'classic', 'sprint'] as const;
type ModeName = (typeof MODES)[number];

export function useLastMode(): { read(): ModeName; write(mode: ModeName): void } {
  const { read, write } = useOwnStorage().slots.text('24-mode');
  return { read: () => MODES.find((name) => name === read()) ?? 'practice', write };
}
