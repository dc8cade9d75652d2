// A browser sends no click for a tap while another finger is on the screen, be it only a thumb
// that holds the phone. Such taps are pressed from here.

import { CONTROLS, type Place } from './guard.ts';

const FIELDS = 'input, textarea, select';
/** A finger that goes further is swiping or pinching. */
const SLIP_PX = 13;
/** A finger that stays longer is resting. */
const TAP_MS = 700;

interface Finger {
  landed: Touch;
  at: number;
  hadCompany: boolean;
}

/** The fingers that may yet be taps, in the order that they landed. */
let fingers: Finger[] = [];

/** A click with a place, so that the guard treats it as the tap that it is. */
export function press(control: Element, { clientX, clientY }: Place): void {
  if (control.matches(':disabled')) return;
  const click = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
  control.dispatchEvent(new MouseEvent('click', click));
}

function isAmong(touches: Iterable<Touch>, { landed }: Finger): boolean {
  return [...touches].some(({ identifier }) => identifier === landed.identifier);
}

function ontouchstart(event: TouchEvent): void {
  const { touches, changedTouches, timeStamp, defaultPrevented, target } = event;
  const fresh = [...changedTouches].filter((touch) => touch.target === target);
  fingers = fingers.filter((finger) => isAmong(touches, finger) && !isAmong(fresh, finger));
  // A screen that cancels a touch deals with it by itself.
  if (!defaultPrevented)
    fingers.push(...fresh.map((landed) => ({ landed, at: timeStamp, hadCompany: false })));
  for (const finger of fingers) finger.hadCompany ||= touches.length > 1;
}

function ontouchend(event: TouchEvent): void {
  for (const touch of event.changedTouches) {
    const place = fingers.findIndex(({ landed }) => landed.identifier === touch.identifier);
    const finger = fingers[place];
    if (!finger) continue;
    // One that has stayed down through another's whole tap is resting too.
    fingers = fingers.filter(
      (other, index) => index > place || (index < place && !isAmong(event.touches, other)),
    );
    const { landed, at, hadCompany } = finger;
    const slip = Math.hypot(touch.screenX - landed.screenX, touch.screenY - landed.screenY);
    const control = (touch.target as Element).closest<HTMLElement>(`${CONTROLS}, ${FIELDS}`);
    if (!control || !hadCompany || slip > SLIP_PX || event.timeStamp - at > TAP_MS) continue;
    if (event.cancelable) event.preventDefault();
    if (control.matches(FIELDS)) control.focus();
    press(control, touch);
  }
}

export function hearEachFinger(): () => void {
  const listening = new AbortController();
  addEventListener('touchstart', ontouchstart, { signal: listening.signal, passive: true });
  addEventListener('touchend', ontouchend, { signal: listening.signal });
  return () => listening.abort();
}
