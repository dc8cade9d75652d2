import { packed } from '../../core/record.ts';
import { travelling, type BackupContents, type Line } from '../backup.ts';
import { deletions } from '../deletions.ts';
import type { DeviceStorage } from '../device.ts';
import { FOOT, headLine } from './format.ts';

/** Holds only a few records in memory at a time. `onprogress` is told how many are done. */
export async function exportBackup(
  { records, slots }: DeviceStorage,
  { kinds, settings }: BackupContents,
  exportedAt: number,
  onprogress?: (records: number) => void,
): Promise<{ file: Blob; isWhole: boolean }> {
  const chosen = settings.map((name) => [name, slots.text(name).read()]);
  const parts: BlobPart[] = [headLine(exportedAt, Object.fromEntries(chosen))];
  let [done, isWhole] = [0, true];
  for (const kind of [...kinds].sort((a, b) => Number(b === deletions) - Number(a === deletions))) {
    for await (const page of records.pages(kind)) {
      const lines = [...page].flatMap(([id, stored]) => {
        const value = travelling(kind, stored);
        if (value === undefined) return [];
        const line: Line = { type: kind.name, id, data: packed(kind, value) };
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
