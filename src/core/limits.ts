/** The most that is read of a teacher's file or pasted text. */
export const LIMITS = {
  megabytes: 1,
  /** Room for a whole school, from which one class is picked. */
  lines: 5_000,
  lineLength: 10_000,
  chatLines: 20_000,
  handIns: 1_000,
  unpackedMegabytes: 8,
  sheets: 100,
  columns: 500,
  cells: 200_000,
};
export type Limit = keyof typeof LIMITS;

export const MEGABYTE = 1024 * 1024;

/** The limit that a text is past, if any. It takes no longer for a huge one. */
export function limitPassed(
  text: string,
  lines: 'lines' | 'chatLines' = 'lines',
): Limit | undefined {
  if (text.length > LIMITS.megabytes * MEGABYTE) return 'megabytes';
  const found = text.trimEnd().split(/\r\n?|[\n\v\f\u0085\u2028\u2029]/, LIMITS[lines] + 1);
  if (found.length > LIMITS[lines]) return lines;
  // A chat may be copied as one line, and a list is never.
  const isWide = lines === 'lines' && found.some(({ length }) => length > LIMITS.lineLength);
  return isWide ? 'lineLength' : undefined;
}
