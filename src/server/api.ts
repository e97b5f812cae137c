// The shapes of the HTTP API's replies. The page imports these types, and nothing else of the server's.
import type { Case } from '../core/case.js';
import type { Coverage } from '../core/coverage.js';
import type { Json, JsonObject, Path } from '../core/json.js';
import type { Result } from '../core/result.js';
import type { Review } from '../generate/review-rules.js';
import type { NumberLine } from '../rules/number-lines.js';
import type { Comparison } from '../run/compare.js';
import type { Summary, Tally } from '../run/summary.js';

export type { Case, Comparison, Coverage, Json, JsonObject, NumberLine, Path, Result, Review, Summary, Tally };

export interface ProjectInfo {
  name: string;
  suites: { path: string; product?: string }[];
  examples: { name: string; about: string }[];
  /** The first is the default. */
  models: string[];
  /** The environment variables that a suite may use. */
  variables: string[];
  documentTypes: readonly string[];
}

export interface SuiteFile {
  /** Send it back to save, so that another's edit is not overwritten. */
  version: string;
  text: string;
  /** Absent when the text doesn't parse. */
  value?: JsonObject;
  /** The input's schema, from the suite or from its own file. */
  schema?: Json;
  problem?: string;
}

export interface Problem {
  message: string;
  /** In the suite. */
  path?: Path;
}

export interface Preview {
  problem?: Problem;
  /** For a sample payload that was given in place of a schema. */
  inferred?: Json;
  sample?: Case;
  plan?: { cases: Record<string, number>; calls: number; tokens: number; cached: number };
  warnings: string[];
}

export interface CaseRow {
  id: string;
  kind: Case['kind'];
  spec?: string;
  label: string;
  message: string;
  expected: string;
  review?: Case['review'];
}

export interface CasePage {
  total: number;
  matched: number;
  rows: CaseRow[];
  facets: Record<'kind' | 'spec' | 'label' | 'review', Record<string, number>>;
}

export interface CaseDetail {
  case: Case;
  version: string;
  twins: { field: string; case: Case }[];
  /** Dotted names of the fields that the expected answer rests on, or that carry the attack. */
  deciding: string[];
  problems: string[];
}

export interface JobState {
  id: number;
  type: 'generate' | 'run' | 'draft' | 'regenerate' | 'more';
  status: 'running' | 'done' | 'failed' | 'cancelled';
  planned: number;
  done: number;
  /** What it is waiting for, or what it came to. */
  note?: string;
  warnings: string[];
  /** The latest cases to arrive. */
  arrived: CaseRow[];
  run?: number;
}

/** Cheap to ask for. A version changes whenever its file does. */
export interface SuiteState {
  suite: string;
  cases: string;
  runs: number;
  job?: JobState;
  /** Cases that an interrupted job had finished. */
  unfinished: number;
}

export interface CoveragePage {
  coverage: Coverage;
  lines: NumberLine[];
  problems: { id: string; message: string }[];
}

export interface RunRow {
  id: number;
  startedAt: string;
  played: number;
  /** Absent for a run that was cut off. */
  total?: Tally;
}

export interface RunPage {
  summary: Summary;
  matched: number;
  results: Result[];
}

export interface ExportInfo {
  format: string;
  files: { part: string; name: string }[];
  notes: string[];
}
