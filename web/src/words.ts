export function plural(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export const spaced = (name: string): string => name.replaceAll('_', ' ');

export const folderOf = (suite: string): string => suite.split('/').slice(0, -1).join('/');

export const pretty = (value: unknown): string => JSON.stringify(value, null, 2);
