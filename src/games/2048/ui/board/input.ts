import { isGameKey } from '../../../../ui/input/keys.ts';
import { DIRECTIONS, type Direction } from '../../rules/slide.ts';

// By physical key, so that the cluster is the same on every layout.
const KEYS: Record<Direction, string[]> = {
  up: ['ArrowUp', 'KeyW', 'KeyK'],
  down: ['ArrowDown', 'KeyS', 'KeyJ'],
  left: ['ArrowLeft', 'KeyA', 'KeyH'],
  right: ['ArrowRight', 'KeyD', 'KeyL'],
};

const SWIPE_PX = 14;
/** A swipe near the diagonal has to go on a little further before it counts. */
const DIAGONAL_PX = 48;
/** Two fingers that land this close in time are a pinch. */
const PINCH_MS = 150;

export function directionOfKey(event: KeyboardEvent): Direction | undefined {
  if (event.shiftKey || !isGameKey(event)) return undefined;
  return DIRECTIONS.find((direction) => KEYS[direction].includes(event.code));
}

type Command = 'undo' | 'redo' | 'hint';
const COMMANDS: Partial<Record<string, Command>> = { z: 'undo', y: 'redo', c: 'hint' };

/** By the letter on the key, or by its place where the keyboard has no such letter to offer. */
export function commandOfKey(event: KeyboardEvent): Command | undefined {
  if (!isGameKey(event)) return undefined;
  const place = event.code.replace(/^Key(?=.$)/, '');
  return COMMANDS[event.key.toLowerCase()] ?? COMMANDS[place.toLowerCase()];
}

function directionOfDrag(x: number, y: number): Direction | undefined {
  const [long, short] = [Math.max(Math.abs(x), Math.abs(y)), Math.min(Math.abs(x), Math.abs(y))];
  if (long < SWIPE_PX || (long < short * 1.5 && long < DIAGONAL_PX)) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}

/** An attachment: one move for each swipe or drag, as soon as its direction is clear. */
export function swipes(onswipe: (direction: Direction) => void): (area: HTMLElement) => () => void {
  return (area) => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true, passive: false };
    const starts = new Map<number, PointerEvent>();
    let swiped = false;

    const begin = (event: PointerEvent): void => {
      swiped = false;
      const isPinch = [...starts.values()].some(
        ({ timeStamp }) => event.timeStamp - timeStamp < PINCH_MS,
      );
      if (isPinch) starts.clear();
      else if (event.button === 0) starts.set(event.pointerId, event);
    };
    const follow = ({ pointerId, clientX, clientY, type }: PointerEvent): void => {
      const start = starts.get(pointerId);
      const direction =
        start &&
        type !== 'pointercancel' &&
        directionOfDrag(clientX - start.clientX, clientY - start.clientY);
      if (direction || type !== 'pointermove') starts.delete(pointerId);
      if (!direction) return;
      // Fingers that move together make one move.
      starts.clear();
      swiped = true;
      onswipe(direction);
    };
    const swallowClick = (event: MouseEvent): void => {
      if (!swiped || event.detail === 0) return;
      event.stopPropagation();
      event.preventDefault();
    };
    // Safari's swipe from the edge goes back a page whatever touch-action says.
    const holdPage = (event: TouchEvent): void => {
      if (!(event.target as Element).closest('button, a')) event.preventDefault();
    };

    area.addEventListener('pointerdown', begin, options);
    area.addEventListener('click', swallowClick, options);
    area.addEventListener('touchstart', holdPage, options);
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
      addEventListener(type, follow, options);
    return () => listening.abort();
  };
}
