import { CasewrightError } from '../../../base/errors.js';
import { isConstant, literal } from '../../../rules/language/expression.js';
import { type CheckedDraft, checkDraft } from '../check-draft.js';
import { compareDrafts } from '../compare-drafts.js';
import { answerFields } from '../describe-fields.js';
import { ALONE, type Draft, type Drafted, type Drafting, NO_DRAFT, unusable } from '../draft.js';
import { bindingsFor } from '../javascript/bindings.js';
import { translate } from '../javascript/translate.js';
import { askResult, type Decided } from './ask-result.js';
import { askScope } from './ask-scope.js';
import { crossCheck } from './cross-check.js';
import type { RequestKind } from './small-request.js';
import { APPROACHES, writeFunction } from './write-function.js';

const MAX_TEXT = 1500;

type DraftWithFindings = Draft & Pick<CheckedDraft, 'findings'>;

/** A small model's way: short questions, and a label only where its functions and its direct answers all agree. */
export async function draftInSteps(drafting: Drafting): Promise<Drafted> {
  const { suite, signal } = drafting;
  requireWithinReach(drafting);
  const decided = await askResult(drafting);
  if (!decided) return NO_DRAFT;

  const usable: DraftWithFindings[] = [];
  let scope: RequestKind | undefined;
  let fault: string | undefined;
  for (const approach of APPROACHES) {
    const code = await writeFunction(drafting, decided, approach, scope);
    let checked = await checkFunction(drafting, decided, code, scope);
    if (checked.draft && usable.length === 0) {
      scope = await askScope(drafting, checked.draft.rule);
      checked = await checkFunction(drafting, decided, code, scope);
    }
    if (checked.draft) usable.push({ ...checked.draft, findings: checked.findings });
    else [fault] = checked.findings;
    if (usable.length > 1 && (await compareDrafts(suite.rulebook, usable, signal)).readings.length === 1) break;
  }
  if (usable.length === 0) throw unusable(`its last draft had this fault: ${fault}`);

  const { readings, questions } = await compareDrafts(suite.rulebook, await worthKeeping(drafting, usable), signal);
  const [draft, ...others] = readings as [DraftWithFindings, ...DraftWithFindings[]];
  const open = [
    ...questions,
    ...(await crossCheck(drafting, decided, [draft, ...others])),
    ...(usable.length === 1 ? [ALONE] : []),
    ...(scope ? [{ question: `Is the policy only about requests whose ${scope.field} is "${scope.value}"?` }] : []),
  ];
  return { draft, others, open, inexpressible: [], findings: draft.findings };
}

/**
 * The best draft first. Two that mean the same in every case overrule a third. Otherwise each has a say, unless the
 * checker finds more wrong with it than with two others.
 */
async function worthKeeping({ suite, signal }: Drafting, usable: DraftWithFindings[]): Promise<DraftWithFindings[]> {
  // The first was written with no thought.
  const [first, ...later] = usable as [DraftWithFindings, ...DraftWithFindings[]];
  const ranked = [...later, first].sort((a, b) => a.findings.length - b.findings.length);
  const { readings } = await compareDrafts(suite.rulebook, ranked, signal);
  if (readings.length < ranked.length) return readings.slice(0, 1);
  return ranked.filter(({ findings }) => findings.length <= (ranked[1] ?? first).findings.length);
}

function requireWithinReach({ suite, spec, model }: Drafting): void {
  const refuse = (why: string, fix: string): CasewrightError =>
    new CasewrightError(
      'rule_invalid',
      `${model.id} is a small model, and ${why}; ${fix}, or name a larger one with --model`,
    );
  if (spec.text.length > MAX_TEXT) throw refuse(`drafts no spec of over ${MAX_TEXT} characters`, 'split the spec');
  if (suite.tools.writes.length > 0 && answerFields(suite.rulebook.schema).length === 0)
    throw refuse('drafts no tool calls', 'write the rule yourself');
}

async function checkFunction(
  drafting: Drafting,
  decided: Decided,
  code: string,
  scope?: RequestKind,
): Promise<CheckedDraft> {
  const bindings = new Map(bindingsFor(drafting.suite.rulebook.schema));
  if (scope) bindings.set(scope.field, literal(scope.value));
  let cel: string;
  try {
    cel = translate(code, bindings, decided);
  } catch (error) {
    if (!CasewrightError.isInstance(error)) throw error;
    return { findings: [error.message] };
  }
  const when = scope && { when: `${scope.field} == ${JSON.stringify(scope.value)}` };
  const checked = await checkDraft(drafting, { draft: true, ...when, expect: { [decided.name]: cel } });
  const [output] = checked.draft?.rule.outputs ?? [];
  if (output && isConstant(output.expr)) return { findings: ['it reads no field'] };
  const isMistyped = output && !output.isInSchema && output.expr.type !== decided.type;
  return isMistyped ? { findings: [`it does not give ${decided.inWords}`] } : checked;
}
