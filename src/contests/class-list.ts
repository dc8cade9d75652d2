import { createContext } from 'svelte';
import type { History } from '../matches/store/history.ts';
import type { ClassList } from './rules/class-list.ts';

export type { ClassList, ListedPupil } from './rules/class-list.ts';

/** Undefined if there is no such class. */
export type ReadClassList = (history: History, id: string) => Promise<ClassList | undefined>;

/** Contests may not import `classes`, so the app provides this. */
export const [useClassLists, provideClassLists] = createContext<ReadClassList>();
