import { FIRST_FOLDER, inFolder, packed, storeOf } from '../../src/core/record.ts';
import { bests, savedGames } from '../../src/games/2048/store/records.ts';
import { isOver } from '../../src/games/2048/rules/slide.ts';
import { Timeline } from '../../src/games/2048/rules/timeline.ts';

/** Writes `[type, id, value]`s behind the app's back, as an earlier visit or a fault would have left them. */
export function putRecords(page, records) {
  const writes = records.flatMap(([type, id, value]) => [
    [storeOf(type), `${inFolder(type, FIRST_FOLDER).name}/${id}`, packed(type, value)],
    ...(type.summarise
      ? [['match-summaries', `${type.name}/${id}`, type.summarise(value, id)]]
      : []),
  ]);
  return page.evaluate(async (entries) => {
    for (const key of Object.keys(localStorage))
      if (/:(in-play|journal-\d+)\//.test(key)) localStorage.removeItem(key);
    const opening = indexedDB.open('twofour');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction(
      [...opening.result.objectStoreNames],
      'readwrite',
    );
    for (const [store, key, value] of entries) transaction.objectStore(store).put(value, key);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    opening.result.close();
  }, writes);
}

/** Leaves what an earlier release stored, on a page of the site that is not the app. */
export function putOldStorage(
  page,
  { localStorage: items = {}, records, 'set-aside': aside = {} },
) {
  return page.evaluate(
    ([own, entries, damaged]) => {
      Object.assign(localStorage, own);
      const opening = indexedDB.open('twofour', 1);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore('records');
        for (const [key, value] of entries) store.put(value, key);
        const setAside = opening.result.createObjectStore('set-aside', { autoIncrement: true });
        for (const value of damaged) setAside.add(value);
      };
      return new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result.close())));
    },
    [items, Object.entries(records), Object.values(aside)],
  );
}

function savedGame({ size = 4, seed, letters, target, best = 0 }, id = 'saved') {
  const { board, score } = new Timeline({ size, rules: 'standard', seed }, letters).position;
  const game = {
    size,
    rules: 'standard',
    seed,
    letters,
    moves: letters.length,
    assisted: false,
    previous: null,
    target,
  };
  const savedAt = Date.now();
  const figures = { score, highestTile: Math.max(...board), over: isOver(board) };
  return [
    [savedGames, id, { ...game, revision: 1, savedAt, ...figures }],
    [bests, `${size}-standard`, { current: id, savedAt, best, bestAssisted: 0 }],
  ];
}

export async function openSavedGame(page, game, id) {
  await page.getByRole('grid').waitFor();
  await putRecords(page, savedGame(game, id));
  await page.evaluate(
    (size) =>
      localStorage.setItem(
        'twofour:@first/2048-variant',
        JSON.stringify({ size, rules: 'standard' }),
      ),
    game.size ?? 4,
  );
  await page.reload();
  await page.getByRole('grid').waitFor();
}
