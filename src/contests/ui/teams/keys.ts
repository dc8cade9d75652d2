import { isGameKey } from '../../../ui/input/keys.ts';

export type Command = 'forward' | 'back' | 'pause' | 'undo' | 'pick' | 'next' | 'type' | number;

/** A presenter's clicker sends the page keys or the arrows, and B or a full stop to blank the screen. */
const KEYS: Record<string, Command> = {
  PageDown: 'forward',
  ArrowRight: 'forward',
  ArrowDown: 'forward',
  PageUp: 'back',
  ArrowLeft: 'back',
  ArrowUp: 'back',
  KeyB: 'pause',
  Period: 'pause',
  KeyU: 'undo',
  KeyP: 'pick',
  KeyN: 'next',
  KeyT: 'type',
};

/** A number is a team's place, from 0. Keys go by where they lie, so that a Chinese layout changes nothing. */
export function commandOf(event: KeyboardEvent): Command | undefined {
  const isClicker = event.key.startsWith('Page') && !document.querySelector('dialog[open]');
  if (event.repeat || !(isClicker || isGameKey(event))) return undefined;
  const [, digit] = /^(?:Digit|Numpad)([1-8])$/.exec(event.code) ?? [];
  return KEYS[event.key] ?? (digit ? Number(digit) - 1 : KEYS[event.code]);
}
