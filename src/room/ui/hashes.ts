import { classPath } from '../../matches/rules/class-info.ts';

export function classHash(classId: string): string {
  return `#/classes/${classPath(classId)}`;
}

export function top10Hash(classId: string): string {
  return `#/top10/${classPath(classId)}`;
}

export function reportsHash(classId: string): string {
  return `#/reports/of/${classPath(classId)}`;
}
