import type { Component } from 'svelte';
import { loadPart } from '../net/parts.ts';
import type { DeviceStorage } from '../storage/device.ts';
import { openFolder } from '../storage/folder.ts';
import { ATTEMPT_RECORD } from './rules/homework/record-name.ts';

/** For Home. A device that has never begun any homework fetches nothing. */
export async function loadHomeworkPanel(storage: DeviceStorage): Promise<Component | undefined> {
  const folders = storage.players.here().map(({ folder }) => openFolder(storage, folder).records);
  const begun = await Promise.all(folders.map((records) => records.ids(ATTEMPT_RECORD)));
  if (begun.flat().length === 0) return undefined;
  return loadPart(() => import('./ui/homework/HomeworkPanel.svelte'));
}
