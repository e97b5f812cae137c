export const DAY_SECONDS = 86_400;

/** Seconds since 1970 of an RFC 3339 date or date-time; a time without a zone is UTC. NaN for any other text. */
export function toSeconds(text: string): number {
  const parts = /^(\d{4}-\d\d-\d\d)(?:[Tt ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)([Zz]|[+-]\d\d:?\d\d)?)?$/.exec(text);
  return parts ? Date.parse(`${parts[1]}T${parts[2] ?? '00:00'}${parts[3]?.toUpperCase() ?? 'Z'}`) / 1000 : Number.NaN;
}

export function toDateTime(seconds: number): string {
  return new Date(seconds * 1000).toISOString().replace('.000Z', 'Z');
}

export function toDate(seconds: number): string {
  return toDateTime(seconds).slice(0, 10);
}

export function startOfToday(): string {
  return `${toDate(Date.now() / 1000)}T00:00:00Z`;
}
