import * as v from 'valibot';
import { nameKey } from '../../core/players/names.ts';
import { latest, stampedSchema, type RecordType } from '../../core/record.ts';
import { FiniteSchema } from '../../core/schema.ts';

const ClassInfoSchema = v.object({
  savedAt: FiniteSchema,
  name: stampedSchema(v.string()),
  archived: stampedSchema(v.boolean()),
});
/** A class, as far as a match knows it. */
export type ClassInfo = v.InferOutput<typeof ClassInfoSchema>;

/** Stands for a class's id in the matches of a family, which have a TOP10 of their own. */
export const NO_CLASS = 'default';
const NAMED = 'named:';

/**
 * It comes from the first name, so that a class made on two devices merges through a backup. `number`
 * tells it from an earlier class of that name.
 */
export function classIdFor(name: string, number = 1): string {
  return `${NAMED}${nameKey(name)}${number > 1 ? `\t${number}` : ''}`;
}

/** How an address names a class. */
export function classPath(id: string): string {
  return encodeURIComponent(id.replace(NAMED, ''));
}

export function classAt(path: string): string {
  try {
    return NAMED + decodeURIComponent(path);
  } catch (error) {
    if (!(error instanceof URIError)) throw error;
    return NAMED + path;
  }
}

export function newClass(name: string, savedAt: number): ClassInfo {
  return { savedAt, name: { value: name, savedAt: 0 }, archived: { value: false, savedAt: 0 } };
}

/** In the order of a timetable: 7B comes before 10A. */
export function byName(all: ReadonlyMap<string, ClassInfo>): [string, ClassInfo][] {
  return [...all].sort(([, a], [, b]) =>
    a.name.value.localeCompare(b.name.value, undefined, { numeric: true }),
  );
}

/** For a class that was erased on another device, which had never seen some of its matches. */
export function standInFor(id: string): ClassInfo {
  return newClass(id.replace(NAMED, '').replace(/\t.*/, ''), 0);
}

export const classRecords: RecordType<ClassInfo> = {
  name: 'class',
  store: 'classes',
  schema: ClassInfoSchema,
  merge: (a, b) => ({
    savedAt: Math.max(a.savedAt, b.savedAt),
    name: latest(a.name, b.name),
    archived: latest(a.archived, b.archived),
  }),
  isProgress: () => true,
};
