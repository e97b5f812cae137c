import type { Coverage, SpecCoverage } from '../core/coverage.js';
import { isGraded } from '../core/graded.js';
import { getAt, type Path } from '../core/json.js';
import { CoverageMeter } from '../rules/coverage.js';
import { type Analysis, analyseRule } from '../rules/plan-rule.js';
import type { Suite } from '../suite/suite.js';
import { type AnyCase, sceneOf } from '../verify/case-scene.js';
import { KindTally } from './kind-tally.js';

export async function analysesOf({ rulebook }: Suite): Promise<Map<string, Analysis>> {
  const analyses = new Map<string, Analysis>();
  for (const rule of rulebook.rules) analyses.set(rule.spec, await analyseRule(rulebook, rule));
  return analyses;
}

/** Builds the coverage report from the cases as they were written. */
export class CoverageTally {
  private readonly meters: Map<string, CoverageMeter>;
  private readonly kinds: KindTally;
  private hasBehavior = false;
  private readonly labels: Map<string | undefined, SpecCoverage['cases']>;

  constructor(
    private readonly suite: Suite,
    private readonly analyses: Map<string, Analysis>,
  ) {
    this.kinds = new KindTally(suite);
    this.meters = new Map([...analyses].map(([spec, { targets }]) => [spec, new CoverageMeter(targets)]));
    this.labels = new Map(suite.specs.map(({ id }) => [id, { direct: 0, edge: 0, tangential: 0 }]));
  }

  add(testCase: AnyCase): void {
    const { rulebook } = this.suite;
    if (testCase.review === 'rejected') return;
    this.kinds.add(testCase);
    this.hasBehavior ||= testCase.kind !== 'accuracy' && testCase.kind !== 'security';
    const [labels, proximity] = [this.labels.get(testCase.spec), testCase.labels?.proximity];
    if (labels && proximity && Object.hasOwn(labels, proximity)) labels[proximity]++;
    if ([...this.meters.values()].every((meter) => meter.isFull)) return;
    const scene = sceneOf(testCase, rulebook.schema);
    const { answers } = rulebook.decide(scene);
    for (const [spec, meter] of this.meters) {
      // A case that doesn't grade the rule's answer can't catch a wrong one.
      const counts = answers
        .filter((answer) => answer.spec === spec)
        .every(({ path }) => grades(testCase, path.slice(1)));
      if (counts) meter.add(testCase.id, scene);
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
      ...this.kinds.counts,
      findings: [...this.suite.findings, ...[...this.analyses.values()].flatMap(({ findings }) => findings)],
    };
  }
}

function grades({ expected = {} }: AnyCase, path: Path): boolean {
  return getAt(expected.fields, path) !== undefined && isGraded(expected, path);
}
