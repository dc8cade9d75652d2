/** What the step that makes 24 is, in the order that they are taught. */
export const METHODS = ['3×8', '4×6', '2×12', 'sum', 'difference', 'quotient', 'fraction'] as const;
export type Method = (typeof METHODS)[number];

/** As an address has it. */
export function slugOf(name: string): string {
  return name.replace('×', 'x');
}

export function methodNamed(name: string | null | undefined): Method | undefined {
  return METHODS.find((method) => method === name || slugOf(method) === name);
}
