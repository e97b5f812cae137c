import type { Question } from '../core/form.js';
import { getAt, type Json, type JsonObject, type Path } from '../core/json.js';
import { Random } from '../core/random.js';
import { ABSENT, isScalar, overlay, type Sketch, sketchAt } from '../core/sketch.js';
import { askInParts } from '../llm/ask-in-parts.js';
import type { Model } from '../llm/model.js';
import { isIdName } from '../schema/plausible-text.js';
import { nameOf } from '../schema/scene.js';
import type { Brief, Setting } from './brief.js';
import type { Draft } from './draft.js';
import { type Closed, fieldsForStory, fieldsWithin } from './open-fields.js';
import { agentLine, angleLine, knownValues, languageLine, lines, nowLine } from './prompts.js';
import { liftReplies, lowerField, type OpenField, questionsFor } from './questions.js';

/** What a model settled, beyond the scene's values. */
export interface Choices {
  summary?: string;
  outcome?: string;
  /** Scene paths of the answers that it gave. */
  answered: Path[];
  /** It filled the message field too. */
  hasMessage?: boolean;
}

const SUMMARY: Question = {
  key: 'summary',
  description: 'One sentence: who the customer is and what they want.',
  answer: { kind: 'text', maxLength: 240, prose: true },
};
const OUTCOME: Question = {
  key: 'outcome',
  description: 'One sentence: what the specification requires the agent to do in this case.',
  answer: { kind: 'text', maxLength: 300 },
};

/** The first call: the model picks the open values, and then, with all values known, the answer that the spec demands. */
export async function chooseValues(model: Model, draft: Draft, brief: Brief, setting: Setting): Promise<Choices> {
  const { schema } = setting;
  const { given, spec } = brief;
  const story = lines(given?.story, given?.message);
  // In a user's story, a field such as `query` is more likely to want a part of it than a new message.
  const asksMessage =
    given !== undefined &&
    given.message === undefined &&
    schema.message?.chosenBy === 'likely name' &&
    schema.message.text === schema.message.field;
  const messagePaths = schema.message && !asksMessage ? [['payload', ...schema.message.path]] : [];
  const isJudged = spec !== undefined && !spec.hasRule && brief.labels.proximity !== 'tangential';
  const answers = isJudged ? answerFields(brief, setting) : [];
  const closed: Closed = {
    fixed: draft.fixed,
    paths: [...messagePaths, ...(spec?.answers.map(({ path }) => path) ?? [])],
  };
  const open = given ? fieldsForStory(schema, story, closed) : fieldsWithin(schema, draft.scene, closed);
  if (open.length === 0 && !isJudged) return { answered: [] };

  const fields = [...open, ...answers];
  const own = fields.map(({ path }) => nameOf(path));
  const [summary, outcome] = [SUMMARY, OUTCOME].map((question) =>
    own.includes(question.key) ? { ...question, key: `case_${question.key}` } : question,
  ) as [Question, Question];
  const questions = questionsFor(fields, nameOf, [summary.key, outcome.key]);
  const form = [
    ...(given ? [] : [summary]),
    ...questions.slice(0, open.length),
    ...(isJudged ? [outcome] : []),
    ...questions.slice(open.length),
  ];
  const known = knownValues(draft.scene, [...closed.paths, ...schema.groundTruth, ...open.map(({ path }) => path)]);
  const replies = await askInParts(model, {
    instructions: given ? storyInstructions(brief, setting) : inventInstructions(brief, setting),
    prompt: given
      ? story
      : lines(known && `Already settled: ${known}`, brief.situation, angleLine(brief), languageLine(draft.locale)),
    form,
    seed: new Random(setting.seed, brief.id).seed(),
    signal: setting.signal,
  });

  const values = liftReplies(fields, questions, replies);
  if (given)
    draft.propose(
      values.map(([field, value]) => [field.path, groundedIn(story, field, value, draft)]),
      overlay(emptyScene(draft), draft.fixed),
    );
  else draft.propose(values.map(([{ path }, value]) => [path, value]));
  const answered = values
    .filter(([field, value]) => answers.includes(field) && value !== ABSENT)
    .map(([{ path }]) => path);
  const text = ({ key }: Question): string | undefined =>
    (typeof replies[key] === 'string' && replies[key].trim()) || undefined;
  return { summary: text(summary), outcome: text(outcome), answered, hasMessage: asksMessage };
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
  const isRecord = (value: Json): boolean => typeof value === 'object' && value !== null && !Array.isArray(value);
  return Object.fromEntries(
    Object.entries(scene as JsonObject).map(([part, value]) => [part, isRecord(value) ? {} : undefined]),
  );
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
