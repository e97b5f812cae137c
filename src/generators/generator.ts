import type { Sized } from '../base/lists.js';
import type { AnyCase } from '../formats/case-scene.js';
import type { CoverageView } from '../formats/coverage.js';
import type { Brief } from '../populate/brief.js';
import type { CaseWriter } from '../populate/writer.js';
import type { EarlierPlan } from '../rules/coverage/keep-earlier.js';
import type { PlanCache } from '../rules/coverage/plan-cache.js';
import type { Analysis } from '../rules/coverage/plan-rule.js';
import type { SettingsFormat } from '../suite/settings-format.js';
import type { Suite } from '../suite/suite.js';

export interface PlanRequest {
  seed: number;
  /** For all the specs together. Left out, each spec gets what it needs. */
  count?: number;
  /** No model will write, so only what a template can word is worth planning. */
  isByTemplates?: boolean;
  cache?: PlanCache;
  /** By spec, the cases to keep where they serve as well as new ones. */
  earlier?: ReadonlyMap<string | undefined, EarlierPlan>;
  signal?: AbortSignal;
  onPlanning?: OnPlanning;
}

/** Hears how far planning has come. `done` may hold a fraction, and `what` is counted, as in "documents read". */
export type OnPlanning = (progress: { what: string; done: number; total: number }) => void;

export interface Plan<Task = unknown> {
  briefs: Sized<Brief<Task>>;
  /** Words the briefs that have a task. */
  writer?: CaseWriter<Task>;
  /** By spec id, for the specs with a rule. */
  analyses?: Map<string, Analysis>;
  warnings: string[];
  /** Further warnings, for a job with no model. */
  templateWarnings?: string[];
  /** `isByTemplates` changes it. */
  dependsOnModel?: boolean;
  /** The warning for a model that refused to write this many of the cases. */
  refusalWarning?(count: number): string;
  /** Frees what the writer holds. */
  close?(): void;
}

/** Plans the cases of one kind. It calls no model, so the same suite and request always give the same plan. */
export type Planner<Task = unknown> = (suite: Suite, request: PlanRequest) => Promise<Plan<Task>>;

/** How a generator counts what its cases reach. The counts are reported under its kind. */
export interface CoverageCounter<Counted extends object = object> {
  /** All that the suite has for the cases to reach, at 0. */
  start(suite: Suite): Counted;
  add(counted: Counted, testCase: AnyCase): void;
  view(counted: Counted): Omit<CoverageView, 'title'>;
}

/** All that the rest of Casewright knows of one kind of case. `generators/KIND/generator.ts` exports it as `generator`. */
export interface CaseGenerator extends SettingsFormat {
  /** One sentence on its cases, for the dashboard. */
  about: string;
  /** The path settings that the dashboard takes uploads for. */
  uploads?: ('documents' | 'tools')[];
  plan: Planner;
  coverage?: CoverageCounter;
}
