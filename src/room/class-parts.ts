import { createContext } from 'svelte';
import type { History } from '../matches/store/history.ts';
import type { DeviceStorage } from '../storage/device.ts';
import type { PupilSide, TeacherSide } from './session/class-ports.ts';

/** What a room needs of `classes`, which it may not import. Each is fetched only once a room is for a class. */
export interface ClassParts {
  teacher(history: History): Promise<TeacherSide>;
  pupil(storage: DeviceStorage): Promise<PupilSide>;
}

/** The app provides them. */
export const [useClassParts, provideClassParts] = createContext<ClassParts>();
