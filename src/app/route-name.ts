// The build puts these in the page too, as text, so they use nothing from outside themselves.

/**
 * A hash as the app wrote it, before a chat escaped it or took what followed into the link. It ends
 * at the first character that the app never puts there.
 */
export function cleanHash(hash: string): string {
  // A class's name and a host's can hold any character, escaped. All else is plain words.
  const named = /^(?:classes|top10|reports\/of)\/[\w%!'()*.~-]+/;
  const word = /(?:[\w-]*[a-z\d]|\.(?=\d))/.source;
  const pair = `(?:host=[^&]*|\\w+=${word}*)`;
  const plain = new RegExp(`^(?:${word}|/)*(?:\\?${pair}(?:&${pair})*)?`, 'i');

  let rest = hash.replace(/^[#!/]+/, '');
  for (let layer = 0; layer < 3; layer++)
    if (!named.test(rest) && /^[\w/-]*%(25)*(23|2F|3F)/i.test(rest))
      rest = rest
        .replace(/^[^?]*/, (path) => path.replace(/%(2[356BDF]|3[DF])/gi, decodeURIComponent))
        .replace(/^[#!/]+/, '');
  const [start = ''] = named.exec(rest) ?? [];
  const kept = start + plain.exec(rest.slice(start.length))?.[0];
  // Words in another script name no route, and are not Home's address either.
  const isWords = (): boolean =>
    /^\p{L}/u.test(new URLSearchParams(`text=${rest}`).get('text') ?? '');
  return hash && `#/${kept || (rest && isWords() ? rest : '')}`;
}

/** Splits a clean hash into its route's name and the rest. */
export function splitHash(hash: string, isRoute: (name: string) => boolean): [string, string[]] {
  const steps = hash
    .replace(/^#|\?.*/g, '')
    .split('/')
    .filter(Boolean);
  const length = isRoute(steps.slice(0, 2).join('/')) ? 2 : 1;
  return [steps.slice(0, length).join('/'), steps.slice(length)];
}
