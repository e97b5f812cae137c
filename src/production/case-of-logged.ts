import { CasewrightError } from '../base/errors.js';
import { getAt, isObject, type Json, jsonEqual, type Path, sha256 } from '../base/json.js';
import { ABSENT, type Sketch, withValue } from '../base/sketch.js';
import { toSeconds } from '../base/time.js';
import type { Case, Move } from '../formats/case.js';
import type { Conversation } from '../formats/conversation.js';
import { CONFIRMATION } from '../formats/deeds.js';
import { eventsOf } from '../formats/turns.js';
import { attemptsAt, attemptsIn } from '../grade/attempts.js';
import type { Brief, PopulateContext } from '../populate/brief.js';
import { populateCase } from '../populate/populate-case.js';
import { declines } from '../rules/language/expected-deeds.js';
import type { Field } from '../schema/field.js';
import type { Suite } from '../suite/suite.js';
import { applyRules, pathsOfRule, type Ruling, readsNow } from './apply-rules.js';
import { movesIn } from './grade-logged.js';
import { KnownScene } from './known-scene.js';
import type { Logged } from './logged.js';
import { Masker } from './mask.js';
import { isConsentUnread, withMoves } from './read-moves.js';

export interface Imported {
  case: Case;
  masker: Masker;
  warnings: string[];
}

export interface ImportRequest {
  /** The user's own values, by their scene paths. */
  stated: [Path, Json][];
  /** What the agent should have done, in words. */
  outcome?: string;
}

/** Values that are drawn at random may break an assumption. */
const DRAWS = 8;

/** A case in which the customer says the same again. What the agent did has no say in what is expected. */
export async function caseOfLogged(
  suite: Suite,
  context: PopulateContext,
  original: Logged,
  request: ImportRequest,
): Promise<Imported> {
  const { schema, rules, hasDeeds } = suite.rulebook;
  const conversation = withMoves(original.conversation, suite);
  const [opening, ...later] = eventsOf(conversation, 'customer');
  if (original.doubt !== undefined) throw new CasewrightError('case_rejected', original.doubt);
  if (!opening?.text) throw new CasewrightError('case_rejected', 'the customer says nothing');
  // A yes or a no is left to the simulated customer, who gives it when the agent asks.
  const isAnswer = (move?: Move): boolean => hasDeeds && (move === 'confirm' || move === 'decline');
  const moves: Move[] | undefined = hasDeeds ? [declines(movesIn(conversation)) ? 'decline' : 'confirm'] : undefined;

  const known = new KnownScene(suite, original, request.stated);
  const rulingAt = (time: number | undefined): Ruling => applyRules(suite, known, time, moves ?? []);
  const [now, then] = [toSeconds(suite.now), rulingAt(original.time ?? toSeconds(suite.now))];
  const masker = new Masker(known.scene as Json);
  const parts = schema.roots.map(([part, { root }]) => [part, described(known.scene[part] ?? {}, root)]);
  known.scene = masker.mask(Object.fromEntries(parts));
  const ruling = rulingAt(now);
  const message = masker.mask(opening.text);
  const turns = masker.mask(
    later.flatMap(({ text, move, closing }) => (text && !closing && !isAnswer(move) ? text : [])),
  );

  const failed = toolThatFailed(ruling, conversation);
  const failingTool = suite.tools.isServed ? failed : undefined;
  const id = `i-${sha256([known.scene, message, turns, moves, ...(failingTool ? [failingTool] : [])]).slice(0, 8)}`;
  const isAbsent = (path: Path): boolean =>
    isObject(getAt(known.scene as Json, path.slice(0, -1))) &&
    getAt(known.scene as Json, path) === undefined &&
    known.lacking([path]).length === 0;
  const absent = rules
    .flatMap(pathsOfRule)
    .flatMap((path) => path.map((_, end) => path.slice(0, end + 1)).filter(isAbsent));
  const fixed = absent.reduce<Sketch>((sketch, path) => withValue(sketch, path, ABSENT), known.scene as Json);
  const made = await populated(context, {
    ...{ id, kind: 'populated', labels: {}, fixed, family: id, deciding: [], moves, failingTool },
    ...{ valuesBy: 'code', opening: 'message_if_field', given: { message, language: suite.language } },
  });

  // Where a deciding value was drawn at random, the rule's answer would be about another conversation.
  const lacking = [...new Set(ruling.open.flatMap((one) => one.lacking))];
  const needsYes = made.expected.calls?.some(({ after }) => after?.includes(CONFIRMATION));
  const isUnread = lacking.length === 0 && needsYes === true && isConsentUnread(conversation, suite);
  const isRuled = lacking.length === 0 && !isUnread;
  const { fields } = made.expected;
  const expected = isRuled ? made.expected : { ...(fields && { fields, ungraded: Object.keys(fields) }) };
  const outcome = masker.mask(request.outcome);
  const { summary: _, goal: __, persona: ___, ...story } = made.story;
  const testCase: Case = {
    ...made,
    ...(isRuled && ruling.spec !== undefined && { spec: ruling.spec }),
    labels: { target: `imported from ${masker.mask(original.id)}` },
    story: { ...story, ...(turns.length > 0 && { turns }) },
    expected: { ...expected, ...(outcome && { outcome }) },
    truth: isRuled ? made.truth : 'none',
    provenance: { model: 'none', seed: context.seed },
  };
  const isDated = rules.some((rule) => readsNow(rule, suite));
  const warnings = [
    failed !== failingTool &&
      `${failed} failed in the conversation, and the case can't make it fail, since no tools are served`,
    isUnread &&
      'no rule says what it expects, since it is not plain whether the customer agreed. Put "move": "confirm" or "decline" on their last answer in the log',
    lacking.length > 0 &&
      `no rule says what it expects, since the log lacks ${lacking.join(', ')}. Those values are made up; give the true ones with --set NAME=VALUE`,
    isRuled &&
      ruling.truth === 'none' &&
      !outcome &&
      'no rule applies to it. Say what the agent should have done with --expect',
    isRuled &&
      !jsonEqual(then.expected, ruling.expected) &&
      !jsonEqual(masker.mask(then.expected), ruling.expected) &&
      `the rules expect something else of the case than of the conversation, since ${isDated ? `it is played as of ${suite.now}, or since ` : ''}a value that they read is masked`,
  ];
  return { case: testCase, masker, warnings: warnings.filter((one) => typeof one === 'string') };
}

/** A tool that the rules count on, and that never worked. The incident may well be what the agent did next. */
function toolThatFailed({ expected, open }: Ruling, conversation: Conversation): string | undefined {
  const attempts = attemptsIn(conversation);
  const calls = [...(expected.calls ?? []), ...open.flatMap(({ rule }) => rule.deeds?.calls ?? [])];
  const tools = calls.flatMap((call) =>
    'must' in call && call.must === 'never' ? [] : [...(call.after ?? []), call.tool],
  );
  return tools.find((tool) => {
    const own = attemptsAt(tool, attempts);
    return own.length > 0 && own.every(({ outcome }) => outcome === 'failed');
  });
}

/** A real record has more in it than the suite describes, and the rest is nobody's business. */
function described(value: Json, field: Field): Json {
  if (Array.isArray(value)) return value.map((item, index) => described(item, field.member(index)));
  if (!isObject(value) || field.keys.length === 0) return value;
  const members = Object.entries(value).filter(
    ([key]) => field.keys.includes(key) && !field.member(key).is('ground-truth'),
  );
  return Object.fromEntries(members.map(([key, member]) => [key, described(member, field.member(key))]));
}

async function populated(context: PopulateContext, brief: Brief): Promise<Case> {
  for (let draw = 1; ; draw++) {
    try {
      return (await populateCase({ ...brief, family: `${brief.id} ${draw}` }, { ...context, skipsVerifying: true }))
        .case;
    } catch (error) {
      if (!CasewrightError.isInstance(error) || draw === DRAWS) throw error;
    }
  }
}
