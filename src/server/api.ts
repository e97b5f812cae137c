// The shapes of the HTTP API's replies. The page imports these types, and nothing else of the server's.

import type { AnswerReport } from '../app/answer-job.js';
import type { ReadSheetReport } from '../app/read-sheet-job.js';
import type { Review } from '../app/review-rules.js';
import type { Json, JsonObject, Path } from '../base/json.js';
import type { Case } from '../formats/case.js';
import type { Conversation, ConversationEvent, Exchange } from '../formats/conversation.js';
import type { CountGroup, Coverage, CoverageView, Finding } from '../formats/coverage.js';
import type { Check, Result } from '../formats/result.js';
import type { PolicyCoverage } from '../policy/policy-coverage.js';
import type { RuleInWords } from '../policy/review/rule-in-words.js';
import type { RuleSentence } from '../policy/review/rule-sentences.js';
import type { Comparison } from '../report/compare.js';
import type { Summary, Tally } from '../report/summary.js';
import type { NumberLine } from '../rules/coverage/number-lines.js';

export type {
  AnswerReport,
  Case,
  Check,
  Comparison,
  Conversation,
  ConversationEvent,
  CountGroup,
  Coverage,
  CoverageView,
  Exchange,
  Json,
  JsonObject,
  NumberLine,
  Path,
  PolicyCoverage,
  ReadSheetReport,
  Result,
  Review,
  RuleSentence,
  Summary,
  Tally,
};

export interface ProjectInfo {
  /** Tells this folder from another that is served on the same port some other day. */
  id: string;
  name: string;
  suites: { path: string; name?: string; product?: string }[];
  examples: { name: string; about: string }[];
  /** The first is the default. */
  models: string[];
  /** The environment variables that a suite may use. */
  variables: string[];
  documentTypes: readonly string[];
  protocols: { name: string; title: string }[];
  generators: { kind: string; about: string; uploads: ('documents' | 'tools')[] }[];
}

export type SchemaKey = 'input' | 'facts';

export interface SavedSuite {
  /** Send it back to save, so that another's edit is not overwritten. */
  version: string;
  text: string;
  /** Absent when the text doesn't parse. */
  value?: JsonObject;
  /** The input's schema, from the suite or from its own file. */
  schema?: Json;
  /** Each schema as JSON. Empty where the suite has none, and absent where it is kept in a file with other things. */
  schemaTexts: Partial<Record<SchemaKey, string>>;
  problem?: string;
}

export interface SuiteProblem {
  message: string;
  /** In the suite. */
  path?: Path;
  /** For a sample that was given in place of a schema. */
  inferred?: Json;
}

export interface Preview {
  problem?: SuiteProblem;
  /** All the problems, where each is in some CEL. Such a suite can be saved, to fix them later. */
  broken?: SuiteProblem[];
  /** For a sample payload that was given in place of a schema. */
  inferred?: Json;
  sample?: Case;
  plan?: { cases: Record<string, number>; calls: number; tokens: number; cached: number };
  warnings: string[];
}

export interface Trial {
  result?: Result;
  problem?: string;
  /** The reply's body, or each event of a stream. */
  values: Json[];
  /** What was looked for in the reply, and not found. */
  misses: string[];
}

export interface ToolRow {
  name: string;
  about?: string;
  arguments: string[];
  isWrite: boolean;
  /** What it returns in a sample case, where it is served. */
  sample?: Json;
}

export interface ToolPage {
  tools: ToolRow[];
  broken: SuiteProblem[];
  warnings: string[];
  help: RuleHelp;
}

export interface SpecRow {
  id: string;
  standing: 'no rule' | 'draft' | 'accepted' | 'always';
  cases: number;
  /** The latest conversations of each case that bear on it, and the causes of its failures. */
  tally: Tally;
  faults: { message: string; cases: string[]; run: number }[];
  /** The latest run with one of those failures, or else with one of those conversations. */
  run?: number;
}

export interface PolicyPage {
  /** Absent where the suite names none. */
  policy?: PolicyCoverage;
  specs: SpecRow[];
  /** How many cases no longer fit the suite. */
  unfit: number;
  /** The latest finished run, and its verdict if that is no success. */
  run?: number;
  verdict?: string;
}

export interface SpecPage {
  text: string;
  /** Send it back to sign off, so that only what was read is accepted. */
  version: string;
  rule?: RuleInWords;
  questions: { question: string; answers: string[] }[];
  /** Its examples. */
  answered: { facts: string[]; answers: string[]; example: JsonObject }[];
  /** What a look at the rule beside its text leaves open. */
  doubts: string[];
}

export interface RuleHelp {
  fields: { name: string; type: string; values?: Json[]; about?: string }[];
  /** The fields that hold the right answer. */
  answers: string[];
  functions: string[];
  tools: ToolRow[];
  /** A rule that reads the suite's own fields. */
  example: JsonObject;
}

export interface RuleCheck {
  broken: SuiteProblem[];
  findings: Finding[];
  specs: { id: string; text: string }[];
  help: RuleHelp;
}

export type RuleReview = Review & { findings?: string[] };

export interface CaseRow {
  id: string;
  kind: Case['kind'];
  spec?: string;
  label: string;
  message: string;
  expected: string;
  review?: Case['review'];
  origin?: Case['origin'];
}

export interface CasePage {
  total: number;
  matched: number;
  rows: CaseRow[];
  facets: Record<'kind' | 'spec' | 'label' | 'review', Record<string, number>>;
}

export interface CaseCheck {
  /** What makes the case unfit to run. */
  problems: string[];
  /** What deserves a look, such as a message that contradicts the payload. */
  warnings: string[];
}

export interface CaseDetail extends CaseCheck {
  case: Case;
  version: string;
  /** A person wrote or changed it. */
  isOwn: boolean;
  /** The parts that can be edited, as JSON. */
  text: string;
  /** What it holds the agent to, a line each. */
  expectations: string[];
  twins: { field: string; case: Case; expectations: string[] }[];
  /** Dotted names of the fields that the expected answer rests on, or that carry the attack. */
  deciding: string[];
}

export interface JobState {
  id: number;
  type: 'init' | 'generate' | 'run' | 'draft' | 'regenerate' | 'more';
  status: 'running' | 'done' | 'failed' | 'cancelled';
  planned: number;
  done: number;
  /** What it is waiting for, or what it came to. */
  note?: string;
  warnings: string[];
  /** How many there were besides. */
  moreWarnings?: number;
  /** The latest cases to arrive. */
  arrived: CaseRow[];
  run?: number;
}

/** Cheap to ask for. A version changes whenever its file does. */
export interface SuiteState {
  suite: string;
  /** `none` if there is no such file, and `unknown` while the suite does not load. */
  cases: string;
  /** Of all the files that the suite is read from. */
  inputs: string;
  runs: number;
  /** What a run would be played against. */
  agent?: string;
  job?: JobState;
  /** Cases that an interrupted job had finished. */
  unfinished: number;
  /** The latest run, if it was cut off and can be resumed. */
  stoppedRun?: { id: number; played: number; planned: number; repeat: number };
}

export interface CoveragePage {
  coverage: Coverage;
  /** The generators' parts of `coverage`, laid out. */
  views: CoverageView[];
  lines: NumberLine[];
  /** One for each case that no longer fits the suite. Generating renews all but those that are kept as a person's. */
  problems: { id: string; message: string; isKept: boolean }[];
  cases: number;
  rejected: number;
}

export interface RunRow {
  id: number;
  startedAt: string;
  played: number;
  /** Absent for a run that was cut off. */
  total?: Tally;
  /** Whether it met its gate. */
  isSuccess?: boolean;
  /** How many times it plays each case. Absent for a run of the first release. */
  repeat?: number;
  agent?: string;
}

export interface UnsteadyCase {
  id: string;
  /** It both passed and failed within one run. Otherwise it has gone back and forth between runs. */
  isFlaky: boolean;
  runs: { run: number; passed: number; played: number }[];
}

export interface Trends {
  runs: (Pick<RunRow, 'id' | 'startedAt' | 'agent'> &
    Pick<Summary, 'isSuccess' | 'untested' | 'leftOut'> & { total: Tally; specs: Summary['by']['spec'] })[];
  unsteady: UnsteadyCase[];
}

export interface RunPage {
  summary: Summary;
  /** The pass rate and the latency, in words. */
  figures: string[];
  matched: number;
  results: Result[];
}

export interface ExportInfo {
  format: string;
  files: { part: string; name: string }[];
  notes: string[];
  leftOut: string[];
}
