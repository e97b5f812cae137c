export const DAY_SECONDS = 86_400;

const RFC_3339 = /^(\d{4}-\d\d-(\d\d))(?:[Tt ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)([Zz]|[+-]\d\d:?\d\d)?)?$/;

/** Seconds since 1970 of an RFC 3339 date or date-time; a time without a zone is UTC. NaN for any other text. */
export function toSeconds(text: string): number {
  const [, date, day, time = '00:00', zone = 'Z'] = RFC_3339.exec(text) ?? [];
  // Date.parse would read the 30th of February as the 2nd of March.
  if (date === undefined || (Number(day) > 28 && new Date(date).getUTCDate() !== Number(day))) return Number.NaN;
  return Date.parse(`${date}T${time}${zone.toUpperCase()}`) / 1000;
}

export function toDateTime(seconds: number): string {
  return new Date(Math.round(seconds * 1000)).toISOString().replace('.000Z', 'Z');
}

export function toDate(seconds: number): string {
  return toDateTime(seconds).slice(0, 10);
}

export function startOfToday(): string {
  return `${toDate(Date.now() / 1000)}T00:00:00Z`;
}
