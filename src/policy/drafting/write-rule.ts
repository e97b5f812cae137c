import type { JsonObject } from '../../base/json.js';
import { Random } from '../../base/random.js';
import { shorten } from '../../base/words.js';
import { branchesOf } from '../../rules/language/expression.js';
import type { Output, Rule } from '../../rules/language/rule.js';
import { nameOf } from '../../schema/scene.js';
import { formFor, instructionsFor, remarksIn, ruleIn, section } from './cel-request.js';
import { type CheckedDraft, checkDraft } from './check-draft.js';
import type { Drafting } from './draft.js';

const MAX_ROUNDS = 3;

export interface WrittenDraft extends CheckedDraft {
  open: string[];
  inexpressible: string[];
}

/**
 * One draft in the model's own CEL. It hears what the checker finds and writes again, until nothing new is found.
 * `approach` keeps the drafts of one spec apart, and `like` gives them the same names for their results.
 */
export async function writeRule(drafting: Drafting, approach: string, like?: Rule): Promise<WrittenDraft> {
  const { spec, model, signal } = drafting;
  const request = { instructions: instructionsFor(drafting), form: formFor(drafting), signal };
  const task = [
    `The policy:\n${spec.text.trim()}`,
    ...placeInPolicy(drafting),
    ...section(
      'Its owner gave these answers, which the rule must keep:',
      spec.examples.map((one) => JSON.stringify(one)),
    ),
    ...section('Give these results:', like?.outputs.flatMap(resultLine) ?? []),
    approach,
  ];
  const told = new Set<string>();
  let best: WrittenDraft | undefined;
  let feedback: string[] = [];
  for (let round = 1; round <= MAX_ROUNDS; round++) {
    const seed = new Random(drafting.seed, approach, round).seed();
    const reply = await model.ask({ ...request, prompt: [...task, ...feedback].join('\n\n'), seed });
    const written = ruleIn(reply);
    const checked = written ? await checkDraft(drafting, written) : { findings: [] };
    // A rule that loads is not given up for a later one that doesn't.
    if (checked.draft || !best?.draft) {
      best = { ...checked, open: remarksIn(reply.open), inexpressible: remarksIn(reply.not_expressible) };
    }
    if (checked.findings.every((finding) => told.has(finding))) break;
    for (const finding of checked.findings) told.add(finding);
    feedback = feedbackOn(reply, checked);
  }
  return best as WrittenDraft;
}

/** Specs that cite one document share passages, so the text alone may not say which request this one is about. */
function placeInPolicy({ suite, spec }: Drafting): string[] {
  const others = suite.specs.filter(({ id, always }) => id !== spec.id && !always).map(({ id }) => id);
  if (!suite.policy || others.length === 0) return [];
  return [
    `This is the part named "${spec.id}". Leave out the requests that are for other parts: ${shorten(others.join(', '), 1000)}.`,
  ];
}

function feedbackOn({ notes: _, ...reply }: JsonObject, { draft, findings }: CheckedDraft): string[] {
  return [
    `You wrote:\n${JSON.stringify(reply)}`,
    ...section(
      'The rule checker found:',
      findings.map((finding) => `- ${finding}`),
    ),
    draft
      ? 'Write the whole rule again, and correct what is wrong. Leave what is right by the policy as it is.'
      : 'This rule cannot be used. Write the whole rule again, and correct it.',
  ];
}

/** Its name and type, and nothing of how it is worked out. */
function resultLine({ path, expr, isInSchema }: Output): string[] {
  if (path[0] !== 'payload') return [];
  const texts = branchesOf(expr).flatMap(({ leaf }) =>
    typeof leaf.value === 'string' ? JSON.stringify(leaf.value) : [],
  );
  const values = texts.length > 0 ? `, such as ${[...new Set(texts)].sort().join(', ')}` : '';
  return [`- ${nameOf(path)}${isInSchema ? '' : ` (${expr.type}${values})`}`];
}
