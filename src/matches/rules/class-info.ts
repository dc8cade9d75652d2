import * as v from 'valibot';
import { randomText, type Random } from '../../core/random.ts';
import { latest, stampedSchema, survivor, type RecordType } from '../../core/record.ts';
import { FiniteSchema } from '../../core/schema.ts';

const ClassInfoSchema = v.object({
  /** No change moves it, so an erasure outranks whatever another computer did meanwhile. */
  savedAt: FiniteSchema,
  name: stampedSchema(v.string()),
  archived: stampedSchema(v.boolean()),
  /** The class that it has become a part of. Its matches and homework keep their own class's id. */
  mergedInto: v.optional(v.string()),
});
/** A class, as far as a match knows it. */
export type ClassInfo = v.InferOutput<typeof ClassInfoSchema>;

/** Stands for a class's id in the matches of a family, which have a TOP10 of their own. */
export const NO_CLASS = 'default';
/** Every class's id starts so. What follows is random, or in an old class its first name. */
const PREFIX = 'named:';

export function newClassId(random: Random): string {
  return PREFIX + randomText(10, random);
}

/** How an address names a class. */
export function classPath(id: string): string {
  return encodeURIComponent(id.replace(PREFIX, ''));
}

export function classAt(path: string): string {
  try {
    return PREFIX + decodeURIComponent(path);
  } catch (error) {
    if (!(error instanceof URIError)) throw error;
    return PREFIX + path;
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

/** The ids of a class and of all that were merged with it. The one that stands for them is first. */
export function mergedWith(all: ReadonlyMap<string, ClassInfo>, id: string): [string, ...string[]] {
  // Another computer may have erased the class that this one merged into.
  const mergedInto = (own: string): string | undefined => {
    const into = all.get(own)?.mergedInto;
    return into && all.has(into) ? into : undefined;
  };
  const survivorOf = (each: string): string => survivor(each, mergedInto);
  const first = survivorOf(id);
  return [first, ...[...all.keys()].filter((each) => each !== first && survivorOf(each) === first)];
}

/** For matches whose class has no record. */
export function standInFor(id: string): ClassInfo {
  return newClass(id.replace(PREFIX, '').replace(/\t.*/, ''), 0);
}

export const classRecords: RecordType<ClassInfo> = {
  name: 'class',
  store: 'classes',
  schema: ClassInfoSchema,
  merge: (a, b) => ({
    savedAt: Math.max(a.savedAt, b.savedAt),
    name: latest(a.name, b.name),
    archived: latest(a.archived, b.archived),
    ...((a.mergedInto || b.mergedInto) && { mergedInto: [a.mergedInto, b.mergedInto].sort()[0] }),
  }),
  isProgress: () => true,
};
