import { normalizePath, type Rolldown } from 'vite';
import type { RouteFiles } from './route-files.ts';

type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>;

/** Gives the names of those whose modules import one, at any remove. */
function usersAmong(all: [string, string[]][], graph: Graph): (id: string) => string[] {
  const reached = all.map(([name, roots]) => {
    const ids = new Set(roots);
    for (const id of ids)
      for (const next of graph.getModuleInfo(id)?.importedIds ?? []) ids.add(next);
    return { name, ids };
  });
  return (id) => reached.flatMap(({ name, ids }) => (ids.has(id) ? name : []));
}

/**
 * Left to itself the bundler makes a file for each set of imports that share a module: 39 for a guest, on six
 * connections. Here modules share a file when the same kinds of visit need them, and it splits the rest.
 */
export function splitByVisit(
  { routes, surfaces, visits }: RouteFiles,
  page: string,
): Rolldown.CodeSplittingGroup {
  const first = surfaces.map((name): [string, string[]] => [name, routes.get(name) ?? []]);
  let users: Record<'first' | 'visits', (id: string) => string[]> | undefined;
  return {
    includeDependenciesRecursively: false,
    name(id, graph) {
      users ??= {
        first: usersAmong([['shell', [normalizePath(page)]], ...first], graph),
        visits: usersAmong([...visits], graph),
      };
      const [surface, another] = users.first(id);
      if (surface === 'shell' || another || /^\0|node_modules\/svelte\//.test(id)) return 'shell';
      const kinds = users.visits(id);
      // A surface is two files at most: what its room's guests use too, and the rest.
      if (surface) return `${surface}-${kinds.includes(`guest${surface}`) ? 'table' : 'surface'}`;
      return kinds.some((kind) => kind !== 'other') ? kinds.join('-') : null;
    },
  };
}
