/** Runs `actions` with the guard's clock stopped, so that a slow machine can't part two quick taps. */
export async function inAFlash(page, actions) {
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await actions();
  await session.send('Animation.setPlaybackRate', { playbackRate: 1 });
}

/** Waits until a tap on the control would count, and gives its middle. */
export async function placeOf(control) {
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Two taps at one place, the second on whatever the first has put there. */
export async function doubleTap(control, { shift = 0, touch = false } = {}) {
  const page = control.page();
  const { x, y } = await placeOf(control);
  const tap = () => (touch ? page.touchscreen.tap(x + shift, y) : page.mouse.click(x + shift, y));
  await inAFlash(page, async () => {
    await tap();
    await page.locator('[role=progressbar]').waitFor({ state: 'detached' });
    await tap();
  });
}

/** Real touches, which overlap as fingers do. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const down = new Map();
  const send = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    async land(controls) {
      for (const [id, target] of Object.entries(controls)) {
        const { x, y, width, height } = await target.boundingBox();
        down.set(id, { id: Number(id), x: x + width / 2, y: y + height / 2 });
      }
      await send('touchStart', [...down.values()]);
    },
    async slide(id, by) {
      down.get(String(id)).y += by;
      await send('touchMove', [...down.values()]);
    },
    async lift(...ids) {
      await send(
        'touchEnd',
        ids.map((id) => down.get(String(id))),
      );
      for (const id of ids) down.delete(String(id));
    },
  };
}
