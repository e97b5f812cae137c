import { formatPath } from '../base/json.js';
import { isPlainRequest } from '../formats/case.js';
import { type AnyCase, sceneOf } from '../formats/case-scene.js';
import { hasDeeds } from '../formats/deeds.js';
import { gradedFields } from '../formats/graded.js';
import { Evaluator } from '../rules/language/evaluate.js';
import { isAnswer } from '../rules/language/rule.js';
import { nameOf } from '../schema/scene.js';
import type { Suite } from '../suite/suite.js';
import type { SpecEvidence } from './policy-coverage.js';

/** Counts, for each spec, the cases that an agent could fail by breaking it. */
export class EvidenceTally {
  readonly bySpec = new Map<string, SpecEvidence>();

  constructor(private readonly suite: Suite) {}

  /** The case must be sound: its labels are those of today's rules. */
  add(testCase: AnyCase): void {
    const { rulebook, specs } = this.suite;
    const { expected = {} } = testCase;
    const { calls = [], says = [], state = {} } = expected;
    const evaluator = new Evaluator(sceneOf(testCase, rulebook.schema));
    const graded = gradedFields(expected).map(([path]) => formatPath(path));
    const acting = new Set([...calls.filter(({ must }) => must !== 'may'), ...says].map((deed) => deed.spec));
    const ruled = new Set<string>();
    for (const { spec, when, outputs, deeds, isDraft } of rulebook.rules) {
      if (evaluator.valueOf(when) !== true) continue;
      const answers = outputs.filter(isAnswer).map(({ path }) => nameOf(path));
      for (const name of answers) ruled.add(name);
      const isGraded =
        answers.some((name) => graded.includes(name)) ||
        acting.has(spec) ||
        deeds?.state.some(({ key }) => Object.hasOwn(state, key));
      if (isGraded) this.count(spec, isDraft ? 'draft' : 'rule');
    }

    // What other specs' rules expect of a case says nothing of its own spec.
    const hasOwnAnswer =
      graded.length > 0
        ? graded.some((name) => !ruled.has(name))
        : expected.outcome !== undefined && !hasDeeds(expected);
    for (const { id, always, neverSays } of specs.filter((one) => !rulebook.ruleOf(one.id))) {
      if (neverSays?.length) this.count(id, 'rule');
      else if (always || (id === testCase.spec && hasOwnAnswer && isAnsweredByModel(testCase))) this.count(id, 'model');
    }
  }

  private count(spec: string, by: SpecEvidence['by']): void {
    this.bySpec.set(spec, { by, cases: (this.bySpec.get(spec)?.cases ?? 0) + 1 });
  }
}

function isAnsweredByModel({ kind, truth, labels, provenance }: AnyCase): boolean {
  return (
    isPlainRequest(kind) && truth === 'model' && provenance?.model !== 'none' && labels?.proximity !== 'tangential'
  );
}
