import * as v from 'valibot';
import { MAX_NAME_UNITS } from '../../core/players/names.ts';
import { FORMAT } from '../../core/record.ts';
import { CountSchema, OrdinalSchema, parseJson, parseValue } from '../../core/schema.ts';
import { BadBackupError, type Backup, type BackupProblem, type Line } from '../backup.ts';
import { deletions } from '../deletions.ts';
import { EntrySchema, idsOf } from '../player-list.ts';

// A backup is plain JSON. It is written a record a line, so that it can be read in slices.

export const MARK = '{"app":"twofour"';
export const FOOT = '\n]}\n';
/** How much of a file is merged in one transaction, which a live room's saves have to wait for. */
export const SLICE_BYTES = 256 * 1024;
/** The deepest record has a third of this. */
export const MAX_DEPTH = 32;

/** The part that every format must keep. */
const HeadSchema = v.object({ app: v.literal('twofour'), format: OrdinalSchema });
const LineSchema = v.looseObject({
  type: v.string(),
  player: v.optional(v.string()),
  id: v.string(),
  data: v.unknown(),
});
const SettingsSchema = v.record(v.string(), v.string());
const PlayersSchema = v.pipe(
  v.array(
    v.object({
      ...v.pick(EntrySchema, ['id', 'namedAt', 'aliases', 'number']).entries,
      name: v.pipe(v.string(), v.maxLength(MAX_NAME_UNITS)),
      hasPlayed: v.boolean(),
      settings: SettingsSchema,
    }),
  ),
  v.check((players) => new Set(players.flatMap(idsOf)).size === players.flatMap(idsOf).length),
);
const FileSchema = v.object({
  exportedAt: CountSchema,
  settings: SettingsSchema,
  players: v.optional(PlayersSchema, []),
  records: v.array(LineSchema),
});

export function headLine(head: Omit<Backup, 'format' | 'slices'>): string {
  const empty = { app: 'twofour', format: FORMAT, ...head, records: [] };
  return JSON.stringify(empty).slice(0, -']}'.length);
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((part) => isDeeperThan(depth - 1, part));
}

function refuseIfTooDeep(value: unknown): void {
  if (isDeeperThan(MAX_DEPTH, value)) throw new BadBackupError({ cause: 'too-deep' });
}

export function parseLine(text: string): Line {
  const line = parseJson(LineSchema, text.endsWith(',') ? text.slice(0, -1) : text);
  if (!line) throw new BadBackupError({ cause: 'damaged', where: 'JSON' });
  refuseIfTooDeep(line);
  return line;
}

/** What is wrong with text that isn't JSON. */
function diagnose(text: string): BackupProblem {
  const bare = text.replace(/\s/g, '');
  if (bare === '') return { cause: 'empty' };
  if (!bare.includes(MARK.slice(1)) && !MARK.startsWith(bare)) return { cause: 'foreign' };
  const structure = bare.replace(/"(?:[^"\\]|\\.)*("|\\?$)/g, '');
  const count = (bracket: string): number => structure.split(bracket).length;
  return count('{') > count('}') ? { cause: 'cut-off' } : { cause: 'damaged', where: 'JSON' };
}

/** With the deletions first. */
export function inSlices(lines: readonly Line[]): Line[][] {
  const rank = ({ type }: Line): number => Number(type !== deletions.name);
  const slices: Line[][] = [];
  let length = 0;
  for (const line of [...lines].sort((a, b) => rank(a) - rank(b))) {
    (slices[Math.floor(length / SLICE_BYTES)] ??= []).push(line);
    length += JSON.stringify(line).length;
  }
  return slices.filter(Boolean);
}

/** Reads a whole backup at once, however it is laid out. */
export function parseBackupText(text: string): Backup {
  const bare = text.replace(/^\ufeff+/, '');
  const json = parseJson(v.unknown(), bare);
  if (json === undefined) throw new BadBackupError(diagnose(bare));
  const head = parseValue(HeadSchema, json);
  if (!head) throw new BadBackupError({ cause: 'foreign' });
  if (head.format > FORMAT) throw new BadBackupError({ cause: 'newer' });
  refuseIfTooDeep(json);
  const file = v.safeParse(FileSchema, json, { abortEarly: true });
  if (!file.success)
    throw new BadBackupError({ cause: 'damaged', where: v.getDotPath(file.issues[0]) ?? 'JSON' });
  const { records, ...rest } = file.output;
  return { format: head.format, ...rest, slices: inSlices(records) };
}
