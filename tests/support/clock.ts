/** A page whose clock stands still at `time`. */
export function pausedAt(device, time, hash, options) {
  async function prepare({ clock }) {
    await clock.install({ time: Date.parse(time) - 60_000 });
    await clock.pauseAt(time);
  }
  return device(hash, { ...options, prepare });
}
