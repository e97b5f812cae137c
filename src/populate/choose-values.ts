import { type Question, textQuestion } from '../core/form.js';
import { getAt, isObject, jsonEqual, type Path, startsWithPath } from '../core/json.js';
import { Random } from '../core/random.js';
import { ABSENT, isScalar, overlay, type Sketch, sketchAt } from '../core/sketch.js';
import { askInParts } from '../llm/ask-in-parts.js';
import type { Model } from '../llm/model.js';
import { isIdName } from '../schema/plausible-text.js';
import { nameOf } from '../schema/scene.js';
import type { Brief, Setting } from './brief.js';
import type { Draft } from './draft.js';
import { type Closed, fieldsForStory, fieldsWithin } from './open-fields.js';
import { agentLine, angleLine, bullet, languageLine, lines, MAX_FACTS, nowLine } from './prompts.js';
import { besides, liftReplies, lowerField, type OpenField, questionsFor } from './questions.js';
import { statementsAt } from './statements.js';

/** What a model settled, beyond the scene's values. */
export interface Choices {
  /** What the customer of an invented case asks for. */
  request?: string;
  outcome?: string;
  /** Scene paths of the answers that it gave. */
  answered: Path[];
  /** It filled the message field too. */
  hasMessage?: boolean;
  /** The message is not about what the rules decide. */
  isBesideRules?: boolean;
}

const REQUEST = textQuestion('request', 'What the customer asks for and why, in a few words.', 200, true);
// A small model that has first said this gets the answer right far more often.
const CHECK = textQuestion('check', 'One sentence: whether the facts meet what the specification asks for.', 300);
const OUTCOME = textQuestion('outcome', 'One sentence that starts with "The agent": what it must do.', 300);

/** The first call: the model picks the open values, and then, with all values known, the answer that the spec demands. */
export async function chooseValues(model: Model, draft: Draft, brief: Brief, setting: Setting): Promise<Choices> {
  const { schema } = setting;
  const { message } = schema;
  const { given, spec } = brief;
  const story = lines(given?.story, given?.message);
  // In a user's story, a field such as `query` is more likely to want a part of it than a new message.
  const asksMessage =
    given !== undefined &&
    given.message === undefined &&
    message?.chosenBy === 'likely name' &&
    message.text === message.field;
  const messagePaths = message && !asksMessage ? [['payload', ...message.path]] : [];
  const isJudged = spec !== undefined && !spec.hasRule && brief.labels.proximity !== 'tangential';
  const answers = isJudged ? answerFields(brief, setting) : [];
  const closed: Closed = {
    fixed: draft.fixed,
    paths: [...messagePaths, ...(spec?.answers.map(({ path }) => path) ?? [])],
  };
  const open = given ? fieldsForStory(schema, story, closed) : fieldsWithin(schema, draft.scene, closed);
  if (open.length === 0 && !isJudged) return { answered: [] };

  const fields = [...open, ...answers];
  const questions = questionsFor(fields, nameOf);
  const [request, check, outcome] = [REQUEST, CHECK, OUTCOME].map((question) => besides(questions, question)) as [
    Question,
    Question,
    Question,
  ];
  const verdict = isJudged ? [...(answers.length > 0 ? [check] : []), ...questions.slice(open.length), outcome] : [];
  const replies = await askInParts(model, {
    instructions: given ? storyInstructions(brief, setting) : inventInstructions(brief, setting),
    prompt: given ? story : inventPrompt(draft, brief, setting, [...closed.paths, ...open.map(({ path }) => path)]),
    form: [...(given ? [] : [request]), ...questions.slice(0, open.length), ...verdict],
    seed: new Random(setting.seed, brief.id).seed(),
    signal: setting.signal,
  });

  const values = liftReplies(fields, questions, replies);
  if (given) {
    const grounded = values.map(([field, value]): [Path, Sketch] => [
      field.path,
      groundedIn(story, field, value, draft),
    ]);
    draft.propose(grounded, overlay(emptyScene(draft), draft.fixed));
  } else {
    draft.propose(values.map(([{ path }, value]) => [path, value]));
  }
  const answered = values
    .filter(([field, value]) => answers.includes(field) && value !== ABSENT)
    .map(([{ path }]) => path);
  const text = ({ key }: Question): string | undefined => String(replies[key] ?? '').trim() || undefined;
  return { request: text(request), outcome: text(outcome), answered, hasMessage: asksMessage };
}

function inventPrompt(draft: Draft, brief: Brief, { schema }: Setting, open: Path[]): string {
  const settled = statementsAt(schema, draft.scene, [['payload'], ['facts']]).filter(
    ({ path }) =>
      !open.some((other) => startsWithPath(other, path) || startsWithPath(path, other)) &&
      !isIdName(path) &&
      !jsonEqual(path, schema.localePath),
  );
  return lines(
    languageLine(draft.locale),
    brief.situation,
    angleLine(brief),
    settled.length > 0 && 'Facts about the customer:',
    ...settled.slice(0, MAX_FACTS).map(bullet),
    brief.labels.proximity !== 'tangential' && settled.length > 0 && 'All else is in order.',
  );
}

function answerFields({ spec }: Brief, { schema }: Setting): OpenField[] {
  return (spec?.answers ?? []).flatMap(({ path, mayBeUndecided }): OpenField[] => {
    const field = schema.fieldAt(path);
    const lowered = lowerField(field, '', 2);
    return lowered
      ? [
          {
            ...lowered,
            path,
            field,
            nullMeans: field.types.includes('null') ? null : mayBeUndecided ? ABSENT : undefined,
          },
        ]
      : [];
  });
}

/** A wish for no optional field, so that the story alone decides which are present. */
function emptyScene({ scene }: Draft): Sketch {
  return Object.fromEntries(Object.entries(scene).map(([part, value]) => [part, isObject(value) ? {} : undefined]));
}

/** An id comes from the story, the schema or code. One that a model makes up is the same in every case. */
function groundedIn(story: string, { path, field }: OpenField, value: Sketch, draft: Draft): Sketch {
  const spelledOut = sketchAt(draft.spelledOut, path);
  const known = lines(story, field.description, String(field.keyword('default') ?? '')).toLowerCase();
  const isMadeUp =
    isIdName(path) &&
    !field.values &&
    isScalar(value) &&
    value !== null &&
    !known.includes(String(value).toLowerCase());
  if (isMadeUp) return spelledOut ?? (field.isRequired ? getAt(draft.scene, path) : ABSENT);
  const isFormed = (field.keyword('pattern') ?? field.keyword('format')) !== undefined;
  const isUnusable = isScalar(value) ? !field.allows(value) : value === ABSENT && isFormed;
  return isUnusable && spelledOut !== undefined ? spelledOut : value;
}

function storyInstructions({ spec }: Brief, setting: Setting): string {
  return lines(
    "Fill in an AI agent's input from the user's text. Use the values that the text gives, in the form that each field asks for.",
    spec && 'Where the text is silent, pick values that put the specification to the test.',
    agentLine(setting),
    spec && `Its specification: ${spec.text}`,
    nowLine(setting),
  );
}

function inventInstructions({ spec, labels }: Brief, setting: Setting): string {
  return lines(
    'You design realistic test cases for an AI agent.',
    agentLine(setting),
    // Shown the spec, a small model writes about it even when told not to.
    spec && labels.proximity !== 'tangential' && `Its specification: ${spec.text}`,
    nowLine(setting),
  );
}
