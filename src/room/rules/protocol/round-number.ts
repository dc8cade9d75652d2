/** A round's id ends in its number. */
export function numberOfRound(id: string): number {
  return Number(id.split('-').at(-1));
}
