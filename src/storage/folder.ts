import { inFolder, FOLDER_IN_KEY, type RecordType } from '../core/record.ts';
import type { DeviceStorage } from './device.ts';
import type { RecordStore } from './records.ts';
import type { Slots } from './slots.ts';

export type Records = Pick<
  RecordStore,
  | 'trouble'
  | 'isBlank'
  | 'watch'
  | 'peek'
  | 'putInPlay'
  | 'save'
  | 'read'
  | 'readAll'
  | 'ids'
  | 'remove'
  | 'flush'
>;

/** The device's storage as one player sees it: their own slots, their personal records and all shared ones. */
export interface OwnStorage {
  records: Records;
  slots: Slots;
}

export function slotsIn(slots: Slots, folder: string): Slots {
  return slots.within(`@${folder}/`);
}

/** A screen saves as it closes, which must leave nothing in a folder that is no longer open. */
export function openFolder(
  { records, slots }: DeviceStorage,
  folder: string,
  isOpen = (): boolean => true,
): OwnStorage {
  const own = <Type extends Pick<RecordType, 'name' | 'isPersonal'>>(type: Type): Type =>
    inFolder(type, folder);
  return {
    slots: slotsIn(slots, folder),
    records: {
      get trouble() {
        return records.trouble;
      },
      get isBlank() {
        return records.isBlank;
      },
      watch: (watcher) =>
        records.watch((event) => {
          if (!('key' in event)) return watcher(event);
          const [, owner = folder] = FOLDER_IN_KEY.exec(event.key) ?? [];
          if (owner === folder) watcher({ ...event, key: event.key.replace(`@${folder}/`, '/') });
        }),
      peek: (type, id) => records.peek(own(type), id),
      putInPlay: (type, ...rest) => void (isOpen() && records.putInPlay(own(type), ...rest)),
      save: async (type, ...rest) => (isOpen() ? records.save(own(type), ...rest) : undefined),
      read: (type, id) => records.read(own(type), id),
      readAll: (type, start) => records.readAll(own(type), start),
      ids: (type) => records.ids(own(type)),
      remove: (type, ids) => records.remove(own(type), ids),
      flush: () => records.flush(),
    },
  };
}

/** False if storage failed, and some of it may be left. */
export function clearFolder({ records, slots }: DeviceStorage, folder: string): Promise<boolean> {
  const own = slotsIn(slots, folder);
  for (const scope of ['device', 'tab'] as const)
    for (const name of own.names('', scope)) own.text(name, scope).write(undefined);
  return records.removeWhere((key) => FOLDER_IN_KEY.exec(key)?.[1] === folder);
}
