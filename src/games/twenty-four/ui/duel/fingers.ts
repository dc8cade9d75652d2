import { press } from '../../../../ui/input/fingers.ts';

/** A browser's own click for a finger comes within this time of it. */
const ECHO_MS = 600;

/**
 * An attachment that presses an element's buttons as each finger lands, so that of two players the
 * quicker is first. A mouse, a key and a screen reader click as ever.
 */
export function pressOnLanding(element: HTMLElement): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true, passive: false };
  const touchedAt = new WeakMap<Element, number>();

  const buttonOf = ({ target }: Event): HTMLButtonElement | null =>
    target instanceof Element ? target.closest('button') : null;

  function onpointer(event: PointerEvent): void {
    const button = buttonOf(event);
    if (!button) return;
    if (!['touch', 'pen'].includes(event.pointerType)) return void touchedAt.delete(button);
    if (event.type === 'pointerdown') {
      touchedAt.delete(button);
      press(button, event);
    }
    touchedAt.set(button, event.timeStamp);
  }

  /** A pen, and some screen readers, send a click after their pointer events. */
  function onclick(event: MouseEvent): void {
    const button = buttonOf(event);
    const at = button && touchedAt.get(button);
    if (at && event.timeStamp - at < ECHO_MS) event.stopPropagation();
  }

  element.addEventListener('pointerdown', onpointer, options);
  element.addEventListener('pointerup', onpointer, options);
  element.addEventListener('click', onclick, options);
  // Or the finger's click would land on whatever its press has put under it.
  element.addEventListener(
    'touchstart',
    (event) => event.cancelable && event.preventDefault(),
    options,
  );
  return () => listening.abort();
}
