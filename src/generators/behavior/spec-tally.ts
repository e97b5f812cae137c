import { getAt, jsonEqual, type Path } from '../../base/json.js';
import { isPlainRequest } from '../../formats/case.js';
import { type AnyCase, sceneOf } from '../../formats/case-scene.js';
import type { Coverage, SpecCoverage } from '../../formats/coverage.js';
import { isGraded } from '../../formats/graded.js';
import { CoverageMeter } from '../../rules/coverage/coverage.js';
import { type Analysis, analyseRule } from '../../rules/coverage/plan-rule.js';
import { asExpected, type DecidedDeeds } from '../../rules/language/decide-deeds.js';
import type { Suite } from '../../suite/suite.js';
import type { PlanRequest } from '../generator.js';

export async function analysesOf(
  { rulebook }: Suite,
  { signal, onPlanning }: Pick<PlanRequest, 'signal' | 'onPlanning'> = {},
): Promise<Map<string, Analysis>> {
  const analyses = new Map<string, Analysis>();
  const total = rulebook.rules.length;
  const onProgress = (share: number): void =>
    onPlanning?.({ what: 'rules analysed', done: analyses.size + share, total });
  for (const rule of rulebook.rules) analyses.set(rule.spec, await analyseRule(rulebook, rule, { signal, onProgress }));
  return analyses;
}

/** Measures the coverage of the specs and their rules, from the cases as they were written. */
export class SpecTally {
  private readonly meters: Map<string, CoverageMeter>;
  private readonly unfilled: Set<CoverageMeter>;
  private hasBehavior = false;
  private readonly labels: Map<string | undefined, SpecCoverage['cases']>;

  constructor(
    private readonly suite: Suite,
    private readonly analyses: Map<string, Analysis>,
  ) {
    this.meters = new Map([...analyses].map(([spec, { rule, targets }]) => [spec, new CoverageMeter(rule, targets)]));
    this.unfilled = new Set([...this.meters.values()].filter(({ isFull }) => !isFull));
    this.labels = new Map(suite.specs.map(({ id }) => [id, { direct: 0, edge: 0, tangential: 0 }]));
  }

  add(testCase: AnyCase): void {
    const { rulebook } = this.suite;
    this.hasBehavior ||= isPlainRequest(testCase.kind);
    const [labels, proximity] = [this.labels.get(testCase.spec), testCase.labels?.proximity];
    if (labels && proximity && Object.hasOwn(labels, proximity)) labels[proximity]++;
    if (this.unfilled.size === 0) return;
    const scene = sceneOf(testCase, rulebook.schema);
    const { answers, deeds } = rulebook.decide(scene);
    const gradesDeeds = !deeds || isGradedOn(testCase, deeds);
    // A case that doesn't grade the rule's answer can't catch a wrong one.
    const ungraded = answers.filter(({ path }) => !grades(testCase, path.slice(1))).map(({ spec }) => spec);
    for (const meter of this.unfilled) {
      if (!ungraded.includes(meter.rule.spec) && (gradesDeeds || !meter.rule.deeds)) meter.add(testCase.id, scene);
      if (meter.isFull) this.unfilled.delete(meter);
    }
  }

  report(): Coverage {
    const specs = (this.hasBehavior ? this.suite.specs : []).map(({ id }) => ({
      spec: id,
      cases: this.labels.get(id) as SpecCoverage['cases'],
      ...(this.meters.get(id)?.report() ?? { targets: [], mutants: { caught: 0, total: 0 } }),
    }));
    return {
      specs,
      findings: [...this.suite.findings, ...[...this.analyses.values()].flatMap(({ findings }) => findings)],
    };
  }
}

/** A case in which the customer declines, or that asks for nothing, does not show what the rule has the agent do. */
function isGradedOn({ expected = {} }: AnyCase, deeds: DecidedDeeds): boolean {
  const { calls, says, state } = expected;
  return jsonEqual({ calls, says, state }, asExpected(deeds));
}

function grades({ expected = {} }: AnyCase, path: Path): boolean {
  return getAt(expected.fields, path) !== undefined && isGraded(expected, path);
}
