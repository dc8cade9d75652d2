/**
 * Some chats escape a link's `#`, which makes its route part of the path. Gives the way from such a
 * path to the route, relative so that it holds under any sub-path.
 */
export function wayToEscapedHash(path: string): string | undefined {
  const [, route] = /^[^?]*?%(?:25)*23(.*)/.exec(path) ?? [];
  if (route === undefined) return undefined;
  const depth = route.replace(/\?.*/, '').split('/').length - 1;
  return `./${'../'.repeat(depth)}#${route}`;
}
