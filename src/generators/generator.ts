import type { Sized } from '../core/lists.js';
import type { Brief } from '../populate/brief.js';
import type { Analysis } from '../rules/plan-rule.js';
import type { Suite } from '../suite/suite.js';

export interface PlanRequest {
  seed: number;
  /** For all the specs together. Left out, each spec gets what it needs. */
  count?: number;
  signal?: AbortSignal;
}

export interface Plan {
  briefs: Sized<Brief>;
  /** By spec id, for the specs with a rule. */
  analyses?: Map<string, Analysis>;
  warnings: string[];
  /** Frees what the briefs hold. */
  close?(): void;
}

/** Plans the cases of one kind. It calls no model, so the same suite and seed always give the same plan. */
export type Generator = (suite: Suite, request: PlanRequest) => Promise<Plan>;
