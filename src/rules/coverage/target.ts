import type { Scalar } from '../../base/json.js';
import type { TargetKind } from '../../formats/coverage.js';
import type { Claim } from '../language/claim.js';
import type { Expr } from '../language/expression.js';

/** Something that a good set of cases shows. */
export interface Target {
  kind: TargetKind;
  description: string;
  /** The first of these that any scene can meet is the one to meet. None means that the target is out of reach. */
  ways: Claim[];
  /** The part of the rule that it is about. Targets about neighbouring parts are likely to fit in one case. */
  node?: Expr;
  /** If no way can be met, but this lesser claim can or there is none, the reason to give. */
  shortOfIt?: { claim?: Claim; reason: string };
  /** For an outcome: the last condition on the way to it, to explain a dead branch. */
  gate?: Expr;
  /** For a condition: itself, so that its two targets can be paired. */
  condition?: Expr;
  /** For a listed value that the rule never names. */
  unnamedValue?: Scalar;
}
