import type { ProjectInfo } from './api.js';

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export const spaced = (name: string): string => name.replaceAll('_', ' ');

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const folderOf = (suite: string): string => suite.split('/').slice(0, -1).join('/');

export const pretty = (value: unknown): string => JSON.stringify(value, null, 2);

export function suiteName(path: string, { name, suites }: ProjectInfo): string {
  return suites.find((suite) => suite.path === path)?.name ?? (folderOf(path) || name);
}

export const timeOf = (time: string): string =>
  new Date(time).toLocaleString(undefined, { month: 'short', day: 'numeric', hour: '2-digit', minute: '2-digit' });
