import { inFolder, union } from '../../core/record.ts';
import type { BackupKind, BackupPlayer } from '../backup.ts';
import type { DeviceStorage } from '../device.ts';
import { idsOf, type Entry } from '../player-list.ts';

/** By the id of a player in a backup: the player here that the importer says they are. */
export type Answers = Readonly<Record<string, string>>;

/** What an import does with one of a backup's players. */
export interface Arrival {
  theirs: BackupPlayer;
  /** Who they are on this device. With nobody, they are added. */
  own?: Entry;
  /** What they will be called. */
  name: string;
  /** Those here who might be them. The importer is asked, and until then they are kept apart. */
  candidates: Entry[];
  wasRemoved: boolean;
  isLeftOut: boolean;
}

/** Whether there is anything in the folder that a player would mind losing. */
export async function hasPlayed(
  { records }: DeviceStorage,
  kinds: readonly BackupKind[],
  folder: string,
): Promise<boolean> {
  for (const kind of kinds.filter(({ isPersonal, isProgress }) => isPersonal && isProgress))
    for await (const page of records.pages(inFolder(kind, folder)))
      if ([...page.values()].some((value) => kind.isProgress?.(value))) return true;
  return false;
}

function isSomebody({ name, hasPlayed }: BackupPlayer): boolean {
  return name !== '' || hasPlayed;
}

function nameFor(own: Entry | undefined, theirs: BackupPlayer): string {
  return own?.name && (!theirs.name || own.namedAt >= theirs.namedAt) ? own.name : theirs.name;
}

/** Only a shared id makes two players one unasked. A name never does. */
export async function arrivalsOf(
  storage: DeviceStorage,
  kinds: readonly BackupKind[],
  all: readonly BackupPlayer[],
  answers: Answers,
  undelete: boolean,
): Promise<Arrival[]> {
  const here = storage.players.here();
  const everyId = storage.players.entries().flatMap(idsOf);
  const sameAs = (theirs: BackupPlayer): Entry | undefined =>
    idsOf(theirs).flatMap((id) => here.filter((own) => idsOf(own).includes(id)))[0];
  const known = all.map(sameAs);
  const free = here.filter((own) => !known.includes(own));
  // A player with no name and no play is nobody yet, here or in the backup.
  const [only] = here.length === 1 ? free : [];
  let nobody = only?.name === '' && !(await hasPlayed(storage, kinds, only.folder)) && free.pop();
  const taken = new Set<Entry | undefined>();
  const arrivals = all.map((theirs, place): Arrival => {
    let own = known[place];
    const wasRemoved = !own && idsOf(theirs).some((id) => everyId.includes(id));
    const isLeftOut =
      !own && ((wasRemoved && !undelete) || !(isSomebody(theirs) || (nobody && !all[1])));
    const candidates = own || isLeftOut ? [] : free;
    own ??= candidates.find((each) => each.id === answers[theirs.id] && !taken.has(each));
    if (!own && !isLeftOut && nobody) [own, nobody] = [nobody, false];
    taken.add(own);
    return { theirs, own, name: nameFor(own, theirs), candidates, wasRemoved, isLeftOut };
  });
  return arrivals.map((each) => ({
    ...each,
    candidates: each.candidates.filter((own) => own === each.own || !taken.has(own)),
  }));
}

/** Adds or updates the player, and gives their folder. */
export function welcome({ players }: DeviceStorage, { theirs, own: found, name }: Arrival): string {
  const own = found && players.find(found.id);
  const { id, aliases, namedAt, number } = theirs;
  if (!own) return players.add({ id, aliases, name, namedAt, number }).folder;
  // Two devices must not come to share an id that each will give to someone else.
  if (!isSomebody(theirs)) return own.folder;
  const isNew = !idsOf(theirs).some((each) => idsOf(own).includes(each));
  // A teacher may have linked the id of the backup's player, but only if it was ever given a name.
  const kept = isNew && (namedAt > 0 || own.name === '') ? id : own.id;
  const ids = union(idsOf(own), idsOf(theirs));
  return players.change(own, {
    id: kept,
    aliases: ids.filter(
      (each) => each !== kept && (players.find(each)?.folder ?? own.folder) === own.folder,
    ),
    name,
    namedAt: name === own.name ? own.namedAt : namedAt,
  }).folder;
}
