import { required } from '../core/failures.ts';
import type { Language } from './languages.ts';

/** The words of one subject, in a file for each language. English sets the shape. */
export interface Dictionary<Words extends object = object> {
  files: Record<Language, () => Promise<{ default: Words }>>;
  words: Partial<Record<Language, Words>>;
}

/** A dictionary is in use once any code that imports it has arrived, so no route has to list its words. */
const inUse: Dictionary[] = [];
let wanted: Language = 'en';
let shown = $state<Language>('en');

export function makeDictionary<Words extends object>(
  files: Dictionary<Words>['files'],
): Dictionary<Words> {
  const dictionary = { files, words: {} };
  inUse.push(dictionary);
  return dictionary;
}

export function language(): Language {
  return shown;
}

type Together<All> = All extends [Dictionary<infer First>, ...infer Others]
  ? First & Together<Others>
  : unknown;

/** Reads sections of these dictionaries in the language on screen. */
export function wordsOf<All extends Dictionary[]>(...all: All): Together<All> {
  const sectionOf = ({ words }: Dictionary, name: string | symbol): unknown =>
    Reflect.get(required(words[shown], 'loaded dictionary'), name);
  return new Proxy({} as Together<All> & object, {
    get: (_, name) =>
      all.reduce<unknown>((found, each) => found ?? sectionOf(each, name), undefined),
  });
}

/** More may come into use, or the language may change, while these are on their way. */
async function loadAll(from: () => Language): Promise<void> {
  for (;;) {
    const name = from();
    const missing = inUse.filter(({ words }) => !words[name]);
    if (missing.length === 0) return;
    await Promise.all(
      missing.map(async ({ files, words }) => (words[name] = (await files[name]()).default)),
    );
  }
}

export function loadWords(): Promise<void> {
  return loadAll(language);
}

/** The screen changes only once every dictionary in use has arrived in the new language. */
export async function switchLanguage(next: Language): Promise<void> {
  wanted = next;
  await loadAll(() => next);
  if (wanted === next) shown = next;
}

/** For the start, when nothing is on screen yet. */
export function startInLanguage(first: Language): void {
  wanted = shown = first;
}
