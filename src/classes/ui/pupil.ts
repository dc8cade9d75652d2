import { t } from '../../i18n/room/index.ts';
import type { PupilSide } from '../../room/session/class-ports.ts';
import type { DeviceStorage } from '../../storage/device.ts';
import { shell } from '../../ui/shell.svelte.ts';
import { pupilSide } from '../store/pupil-side.ts';

export default function pupilOn(storage: DeviceStorage): PupilSide {
  return pupilSide(storage, (names) => shell.say(t.room.handedIn(names), 8_000));
}
