export type StorageNews =
  | { type: 'saving'; works: boolean }
  | { type: 'damaged' }
  /** Another tab saved this record. */
  | { type: 'changed'; key: string };

const watchers = new Set<(news: StorageNews) => void>();

let works = true;

/** False after a read or a write has failed: a record that seems absent may not be. */
export function storageWorks(): boolean {
  return works;
}

export function tell(news: StorageNews): void {
  if (news.type === 'saving') works = news.works;
  for (const watcher of watchers) watcher(news);
}

export function watchStorage(watcher: (news: StorageNews) => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}
