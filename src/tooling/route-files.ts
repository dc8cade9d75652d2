import { svelte } from '@sveltejs/vite-plugin-svelte';
import { join } from 'node:path';
import { normalizePath, runnerImport } from 'vite';

/** As much of `app/routes.ts` as the build reads. */
interface RouteTable {
  ROUTES: Map<string, { screen: object; parts?: object[]; later?: object }>;
  VISITS: Record<string, object[]>;
}

/** The router's own tables, with each part as its module's id. */
export interface RouteFiles {
  /** By route, its screen first. */
  routes: Map<string, string[]>;
  surfaces: string[];
  visits: Map<string, string[]>;
}

export async function readRoutes(root: string): Promise<RouteFiles> {
  const { module } = await runnerImport<RouteTable>(join(root, 'app/routes.ts'), {
    root,
    plugins: [svelte({ configFile: false })],
  });
  // Vite has by now written the whole path into each `import()`.
  const idOf = (part: object): string => {
    const [, outside, path] = /"(\/@fs)?(\/[^"]+)"/.exec(String(part)) ?? [];
    if (!path) throw new Error(`A part has to be a plain import(): ${part}`);
    return normalizePath(outside ? path : join(root, path));
  };
  const table = [...module.ROUTES];
  return {
    routes: new Map(
      table.map(([name, { screen, parts = [] }]) => [name, [screen, ...parts].map(idOf)]),
    ),
    surfaces: table.flatMap(([name, { later }]) => (later ? name : [])),
    visits: new Map(Object.entries(module.VISITS).map(([name, parts]) => [name, parts.map(idOf)])),
  };
}
