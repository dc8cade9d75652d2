/** Splits a hash into its route's name and the rest. The build puts this in the page too, as text. */
export function splitHash(hash: string, isRoute: (name: string) => boolean): [string, string[]] {
  const steps = hash
    .replace(/^#\/?|\?.*/g, '')
    .split('/')
    .filter(Boolean);
  const length = isRoute(steps.slice(0, 2).join('/')) ? 2 : 1;
  return [steps.slice(0, length).join('/'), steps.slice(length)];
}
