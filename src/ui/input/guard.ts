// Keeps a second tap, or a held key, from landing on whatever the first one put in its way.
//
// A control "settles" for a moment, and takes no tap, when:
// - it lies where a tap has just landed, whether it was there before or has come since;
// - the screen has changed unasked, while a finger may have been on its way.
// A control inside `data-fast`, such as a card, is meant to be tapped in a run. It settles only
// when it has come under a tap, as the next hand's card does. A tap on one counts only when it
// changes the screen, as the winning card does.

const SETTLE_MS = 350;
/** A finger's second tap lands this near its first. */
const NEAR_PX = 20;
export const CONTROLS = 'button, a[href], summary, label.button, label.check';

const INTERRUPTIONS = 'dialog, [data-interrupts]';

/** Something that has just happened, and is forgotten once the screen has settled. */
class Recent<Value> {
  value: Value | undefined;
  #timer: Animation | undefined;

  /** An animation counts from the frame that shows the change, which on a slow phone comes late. */
  set(value: Value): void {
    this.value = value;
    if (this.#timer) this.#timer.onfinish = null;
    this.#timer = document.body.animate(null, SETTLE_MS);
    this.#timer.onfinish = () => {
      this.value = undefined;
      markControls();
    };
  }
}

export type Place = Pick<MouseEvent, 'clientX' | 'clientY'>;

interface Tap extends Place {
  /** The controls that were on the screen when it landed. */
  before: ReadonlySet<Element>;
}

const tap = new Recent<Tap>();
const unaskedChange = new Recent<true>();
/** What Enter or Space has just pressed, with nothing else done since. */
const pressed = new Recent<Element>();
/** Where a fast control is being tapped, until the page has reacted to it. */
let fastTap: Tap | undefined;
/** The control that a finger is on. It was there when the finger landed, so its tap counts. */
let held: Element | null = null;
const sizes = new ResizeObserver(markControls);

/** Whether a tap now may be meant for what was on the screen a moment ago. */
export function isSettling(): boolean {
  return !!(tap.value ?? unaskedChange.value);
}

/** For a screen that keeps its controls but changes what they mean, as a new hand does. */
export function treatControlsAsNew(): void {
  const landed = fastTap ?? tap.value;
  if (landed) tap.set({ ...landed, before: new Set() });
  else if (!pressed.value) unaskedChange.set(true);
  markControls();
}

function isFast(element: Element): boolean {
  return element.closest('[data-fast]') !== null;
}

function isUnderTap(control: Element): boolean {
  if (!tap.value) return false;
  const { clientX: x, clientY: y } = tap.value;
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return x > left - NEAR_PX && x < right + NEAR_PX && y > top - NEAR_PX && y < bottom + NEAR_PX;
}

function settles(control: Element): boolean {
  if (control === held) return false;
  if (isFast(control)) return !tap.value?.before.has(control) && isUnderTap(control);
  return unaskedChange.value ?? isUnderTap(control);
}

function markControls(): void {
  const controls = [...document.querySelectorAll(CONTROLS)];
  // Every place is read before any mark is written, so that the page is laid out once.
  const settling = controls.filter(settles);
  for (const control of controls)
    control.toggleAttribute('data-settling', settling.includes(control));
}

function onpointerdown({ target }: PointerEvent): void {
  held = target instanceof Element ? target.closest(CONTROLS) : null;
}

function onclick({ target, detail, clientX, clientY }: MouseEvent): void {
  held = null;
  // A keyboard's or a screen reader's click has no place.
  if (detail === 0 || !(target instanceof Element)) return;
  pressed.value = undefined;
  const landed = { clientX, clientY, before: new Set(document.querySelectorAll(CONTROLS)) };
  if (isFast(target)) {
    fastTap = landed;
    setTimeout(() => (fastTap = undefined));
  } else if (target.closest(CONTROLS) ?? target.matches('dialog')) {
    tap.set(landed);
    markControls();
  }
}

function holds(nodes: NodeList, selector: string): boolean {
  return [...nodes].some(
    (node) => node instanceof Element && (node.matches(selector) || node.querySelector(selector)),
  );
}

function onchanges(changes: MutationRecord[]): void {
  const wasAsked = tap.value ?? pressed.value;
  const movesControls = ({ target, removedNodes, addedNodes }: MutationRecord): boolean =>
    !(target instanceof Element && isFast(target)) &&
    (holds(removedNodes, CONTROLS) || holds(addedNodes, INTERRUPTIONS));
  if ((fastTap ?? !wasAsked) && changes.some(movesControls)) {
    if (fastTap) tap.set(fastTap);
    else unaskedChange.set(true);
  }
  sizes.disconnect();
  if (!isSettling()) return;
  markControls();
  // A new card gets its size, and so its place, only once its table has been measured.
  for (const control of document.querySelectorAll(CONTROLS))
    if (tap.value?.before.has(control) === false) sizes.observe(control);
}

function onkeydown(event: KeyboardEvent): void {
  const { key, target, repeat } = event;
  const pressable =
    key === 'Enter' ? `${CONTROLS}, input` : key === ' ' && 'button, summary, [type=checkbox]';
  if (
    !pressable ||
    event.isComposing ||
    !(target instanceof Element) ||
    !target.matches(pressable)
  ) {
    pressed.value = undefined;
  } else if (repeat || (pressed.value && !(pressed.value === target && isFast(target)))) {
    event.preventDefault();
  } else pressed.set(target);
}

export function guardAgainstSecondTaps(): void {
  // On the window, to hear of a finger before any screen reacts to it.
  window.addEventListener('pointerdown', onpointerdown, true);
  document.addEventListener('pointercancel', () => (held = null), true);
  document.addEventListener('click', onclick, true);
  document.addEventListener('keydown', onkeydown, true);
  document.addEventListener('input', () => (pressed.value = undefined), true);
  new MutationObserver(onchanges).observe(document.body, { childList: true, subtree: true });
}
