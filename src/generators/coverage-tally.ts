import { capitalize } from '../base/words.js';
import type { AnyCase } from '../formats/case-scene.js';
import type { Coverage, CoverageView, SpecCoverage } from '../formats/coverage.js';
import type { Analysis } from '../rules/coverage/plan-rule.js';
import type { Suite } from '../suite/suite.js';
import { SpecTally } from './behavior/spec-tally.js';
import type { CaseGenerator } from './generator.js';
import { loadGenerators } from './load-generators.js';

/** Builds the coverage report from the cases as they were written. A kind is in it once it has a case. */
export class CoverageTally {
  private readonly counted: Record<string, object> = {};

  private constructor(
    private readonly suite: Suite,
    private readonly specs: SpecTally,
    private readonly generators: CaseGenerator[],
  ) {}

  static async start(suite: Suite, analyses: Map<string, Analysis>): Promise<CoverageTally> {
    return new CoverageTally(suite, new SpecTally(suite, analyses), await loadGenerators());
  }

  add(testCase: AnyCase): void {
    if (testCase.review === 'rejected') return;
    this.specs.add(testCase);
    const generator = this.generators.find(({ kind }) => kind === testCase.kind);
    if (!generator?.coverage) return;
    const counted = this.counted[generator.kind] ?? generator.coverage.start(this.suite);
    generator.coverage.add(counted, testCase);
    this.counted[generator.kind] = counted;
  }

  report(): Coverage {
    const { findings, specs } = this.specs.report();
    const bySpec = new Map(this.suite.specs.map((spec) => [spec.id, spec]));
    const qualified = specs.map((coverage): SpecCoverage => {
      const { rule, open = [] } = bySpec.get(coverage.spec) ?? {};
      const questions = open.map(({ question }) => question);
      return { ...coverage, ...(rule?.draft && { draft: true }), ...(open.length > 0 && { open: questions }) };
    });
    return { specs: qualified, ...this.counted, findings };
  }
}

/** The generators' parts of a report, as each lays its own out. */
export async function coverageViews(report: Coverage): Promise<CoverageView[]> {
  return (await loadGenerators()).flatMap(({ kind, coverage }) => {
    const counted = kind === 'behavior' ? undefined : report[kind];
    if (!coverage || !counted) return [];
    const { summary, groups } = coverage.view(counted);
    const filled = groups.filter(({ counts }) => Object.keys(counts).length > 0);
    return [{ title: capitalize(kind), summary, groups: filled }];
  });
}
