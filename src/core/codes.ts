import * as v from 'valibot';
import { plainText, splitList } from './digits.ts';
import { randomText, type Random } from './random.ts';

export const CodeSchema = v.pipe(v.string(), v.regex(/^\d{8}$/));
export const SecretSchema = v.pipe(v.string(), v.regex(/^[0-9a-z]{16,64}$/));

/** A device's random name, by which a teacher's device knows a pupil's again. */
export const DeviceSchema = v.pipe(v.string(), v.regex(/^[0-9a-z]{8}$/));

export function makeCode(random: Random): string {
  return randomText(8, random, 10);
}

export function makeSecret(random: Random): string {
  return randomText(26, random);
}

export function codeText(code: string): string {
  return `${code.slice(0, 4)} ${code.slice(4)}`;
}

export interface TypedCode {
  code: string;
  /** The page that a pasted link leads to, without its hash. */
  site?: string;
}

/** Reads a code as it is typed or dictated, or a link, even inside a sentence. */
export function parseCode(typed: string): TypedCode | null {
  const text = plainText(typed);
  const [, site, first, last] =
    /(https?:\/\/[^\s#]+)?#\/join\/(\d{4})(?:-|%20)?(\d{4})(?!\d)/i.exec(text) ?? [];
  if (first && last) return { code: first + last, ...(site ? { site } : {}) };
  const code = splitList(text)
    .join('')
    .replace(/[\p{Pd}−.]/gu, '');
  return /^\d{8}$/.test(code) ? { code } : null;
}

// The prefix keeps us apart from other apps on a shared server. The code lets a proxy send a
// whole room to one server.

export function hostPeerId(code: string): string {
  return `twofour-${code}`;
}

export function guestPeerId(code: string, random: Random): string {
  return `${hostPeerId(code)}-${randomText(12, random)}`;
}

export function parsePeerId(id: string): { code: string; isHost: boolean } | null {
  const [, code, guest] = /^twofour-(\d{8})(-[0-9a-z]{12})?$/.exec(id) ?? [];
  return code ? { code, isHost: guest === undefined } : null;
}
