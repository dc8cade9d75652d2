import { nameKey, parseName } from '../../core/players/names.ts';

/** A name a line, or all on one line. A number before a name is only its place on the list. */
export function readNames(
  text: string,
): { names: string[] } | { tooLong: string } | { twice: string } {
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim());
  const typed = lines.length === 1 ? text.split(/[,，、;；\t]/) : lines;
  const [names, keys] = [[] as string[], new Set<string>()];
  for (const each of typed) {
    const parsed = parseName(each.replace(/^\s*\d+\s*[.)、．\t]\s*(?=\D)/, ''));
    if ('problem' in parsed && parsed.problem === 'too-long') return { tooLong: each };
    if ('problem' in parsed) continue;
    if (keys.has(nameKey(parsed.name))) return { twice: parsed.name };
    keys.add(nameKey(parsed.name));
    names.push(parsed.name);
  }
  return { names };
}
