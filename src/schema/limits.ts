/** Stated in docs/schemas.md. Each is well above what real schemas need, and keeps a bad one from hanging a run. */
export const LIMITS = {
  subschemas: 50_000,
  patternLength: 5_000,
  /** A pattern that backtracks for longer than this on one text counts as not matching it. */
  patternMilliseconds: 50,
  /** So many such texts in the search for one value, and the schema is refused. */
  patternTimeouts: 10,
  payloadDepth: 100,
  payloadValues: 200_000,
  stringLength: 1_000_000,
} as const;
