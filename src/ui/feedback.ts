import type { Verdict } from '../core/game.ts';

export const feedbackSwitches = { sound: false, vibration: true };

const CUES: Record<Verdict | 'tick', { hertz: number[]; buzz: number[] }> = {
  correct: { hertz: [660, 880], buzz: [25] },
  finished: { hertz: [523, 660, 784], buzz: [25] },
  wrong: { hertz: [233, 196], buzz: [50, 50, 50] },
  timeout: { hertz: [392, 294], buzz: [120] },
  tick: { hertz: [740], buzz: [8] },
};

export function cue(name: keyof typeof CUES): void {
  // Browsers refuse both until the player has touched the page.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const { hertz, buzz } = CUES[name];
  if (feedbackSwitches.vibration) navigator.vibrate?.(buzz);
  if (feedbackSwitches.sound) void import('./sounds.ts').then(({ playNotes }) => playNotes(hertz));
}
