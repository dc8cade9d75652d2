import { inFolder, packed } from '../../core/record.ts';
import {
  travelling,
  type Backup,
  type BackupContents,
  type BackupPlayer,
  type Line,
} from '../backup.ts';
import { deletions } from '../deletions.ts';
import type { DeviceStorage } from '../device.ts';
import { slotsIn } from '../folder.ts';
import type { Slots } from '../slots.ts';
import { FOOT, headLine } from './format.ts';
import { hasPlayed } from './players.ts';

function settingsIn(slots: Slots, names: readonly string[]): Backup['settings'] {
  return Object.fromEntries(
    names.map((name) => [name, slots.text(name).read()]),
  ) as Backup['settings'];
}

/** Holds only a few records in memory at a time. `onprogress` is told how many are done. */
export async function exportBackup(
  storage: DeviceStorage,
  { kinds, settings, ownSettings }: BackupContents,
  exportedAt: number,
  onprogress?: (records: number) => void,
): Promise<{ file: Blob; isWhole: boolean }> {
  const { records, slots } = storage;
  // The first reading ends any upgrade, which may add players.
  await records.ids(deletions);
  const here = storage.players.here();
  const players: BackupPlayer[] = [];
  for (const { id, name, namedAt, aliases, number, folder } of here)
    players.push({
      ...{ id, name, namedAt, aliases, number },
      hasPlayed: await hasPlayed(storage, kinds, folder),
      settings: settingsIn(slotsIn(slots, folder), ownSettings),
    });
  const parts: BlobPart[] = [
    headLine({ exportedAt, settings: settingsIn(slots, settings), players }),
  ];
  let [done, isWhole] = [0, !records.trouble];
  for (const kind of [...kinds].sort((a, b) => Number(b === deletions) - Number(a === deletions))) {
    for (const owner of kind.isPersonal ? here : [undefined])
      for await (const page of records.pages(owner ? inFolder(kind, owner.folder) : kind)) {
        const lines = [...page].flatMap(([id, stored]) => {
          const value = travelling(kind, stored);
          if (value === undefined) return [];
          const line: Line = { type: kind.name, player: owner?.id, id, data: packed(kind, value) };
          return `${done++ === 0 ? '' : ','}\n${JSON.stringify(line)}`;
        });
        parts.push(new Blob([lines.join('')]));
        isWhole &&= !records.trouble;
        onprogress?.(done);
      }
    isWhole &&= !records.trouble;
  }
  return { file: new Blob([...parts, FOOT]), isWhole };
}
