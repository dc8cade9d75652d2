export type StorageNews =
  | { type: 'saving'; works: boolean }
  | { type: 'damaged' }
  /** Another tab saved this record. */
  | { type: 'changed'; key: string };

const watchers = new Set<(news: StorageNews) => void>();

export function tell(news: StorageNews): void {
  for (const watcher of watchers) watcher(news);
}

export function watchStorage(watcher: (news: StorageNews) => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}
