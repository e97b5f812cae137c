import { type Question, textQuestion } from '../base/form.js';
import { getAt, isObject, jsonEqual, type Path, startsWithPath } from '../base/json.js';
import { Random } from '../base/random.js';
import { ABSENT, isScalar, overlay, type Sketch, sketchAt } from '../base/sketch.js';
import { isRefusal } from '../languages/text-signs.js';
import { askInParts } from '../llm/ask-in-parts.js';
import type { Model } from '../llm/model.js';
import { isSmallModel } from '../llm/model-size.js';
import { show } from '../rules/language/show.js';
import { isIdName } from '../schema/plausible-text.js';
import { nameOf } from '../schema/scene.js';
import type { Brief, PopulateContext } from './brief.js';
import { type ClosedFields, fieldsForStory, fieldsWithin } from './open-fields.js';
import { agentLine, angleLine, bullet, languageLine, lines, MAX_FACTS, nowLine } from './prompts.js';
import { besides, liftReplies, lowerField, type OpenField, questionsFor } from './questions.js';
import { knobsBesides } from './read-story.js';
import type { SceneBuilder } from './scene-builder.js';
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
}

const REQUEST = textQuestion('request', 'What the customer asks for and why, in a few words.', 200, true);
// A small model that has first said this gets the answer right far more often.
const CHECK = textQuestion('check', 'One sentence: whether the facts meet what the specification asks for.', 300);
const OUTCOME = textQuestion('outcome', 'One sentence that starts with "The agent": what it must do.', 300);

/** The first call: the model picks the open values, and then, with all values known, the answer that the spec demands. */
export async function chooseValues(
  model: Model,
  builder: SceneBuilder,
  brief: Brief,
  context: PopulateContext,
): Promise<Choices> {
  if (brief.loose) {
    const { rulebook } = context;
    builder.release(brief.loose);
    const choices = await askForValues(model, builder, brief, context);
    if (!rulebook.brokenAssumption(builder.scene) && !rulebook.decide(builder.scene).conflict) return choices;
    // Its answer was for its own values, so it is asked again with those that code found.
    builder.fix(brief.fixed);
  }
  return askForValues(model, builder, brief, context);
}

async function askForValues(
  model: Model,
  builder: SceneBuilder,
  brief: Brief,
  context: PopulateContext,
): Promise<Choices> {
  const { schema } = context;
  const { message } = schema;
  const { given, spec } = brief;
  const story = lines(given?.story, given?.message);
  // In a user's story, a field such as `query` is more likely to want a part of it than a new message.
  const asksMessage =
    given !== undefined && given.message === undefined && message?.chosenBy === 'likely name' && message.isPlain;
  const messagePaths = message && !asksMessage ? [['payload', ...message.path]] : [];
  const isJudged = spec !== undefined && !spec.hasRule && brief.labels.proximity !== 'tangential';
  const answers = isJudged ? answerFields(brief, context) : [];
  const closed: ClosedFields = {
    fixed: builder.fixed,
    paths: [...messagePaths, ...knobsBesides(schema, story), ...(spec?.answers.map(({ path }) => path) ?? [])],
  };
  const open = given ? fieldsForStory(schema, story, closed) : fieldsWithin(schema, builder.scene, closed, isJudged);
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
    instructions: given ? storyInstructions(brief, context) : inventInstructions(brief, context),
    prompt: given ? story : inventPrompt(builder, brief, context, [...closed.paths, ...open.map(({ path }) => path)]),
    form: [...(given ? [] : [request]), ...questions.slice(0, open.length), ...verdict],
    seed: new Random(context.seed, brief.id).seed(),
    signal: context.signal,
  });

  const values = liftReplies(fields, questions, replies).filter(
    ([, value]) => typeof value !== 'string' || story.includes(value) || !isRefusal(value),
  );
  if (given) {
    const trusted = values.map(([field, value]): [Path, Sketch] => [
      field.path,
      trustedValue(story, field, value, builder),
    ]);
    builder.propose(trusted, overlay(emptyScene(builder), builder.fixed));
  } else {
    builder.propose(values.map(([{ path }, value]) => [path, value]));
  }
  const answered = values
    .filter(([field, value]) => answers.includes(field) && value !== ABSENT)
    .map(([{ path }]) => path);
  const text = ({ key }: Question): string | undefined => {
    const words = String(replies[key] ?? '').trim();
    return words === '' || isRefusal(words) ? undefined : words;
  };
  // A small model's answer is wrong about half the time, and nothing here confirms it.
  if (!given && answers.length > 0 && isSmallModel(model.id)) return { request: text(request), answered: [] };
  return { request: text(request), outcome: text(outcome), answered, hasMessage: asksMessage };
}

function inventPrompt(builder: SceneBuilder, brief: Brief, { schema }: PopulateContext, open: Path[]): string {
  const settled = statementsAt(schema, builder.scene, [['payload'], ['facts']]).filter(
    ({ path }) =>
      !open.some((other) => startsWithPath(other, path) || startsWithPath(path, other)) &&
      !isIdName(path) &&
      !jsonEqual(path, schema.localePath),
  );
  return lines(
    languageLine(builder.locale),
    brief.hint,
    angleLine(brief),
    settled.length > 0 && 'Facts about the customer:',
    ...settled.slice(0, MAX_FACTS).map(bullet),
    brief.labels.proximity !== 'tangential' && settled.length > 0 && 'All else is in order.',
  );
}

function answerFields({ spec }: Brief, { schema }: PopulateContext): OpenField[] {
  return (spec?.answers ?? []).flatMap(({ path, mayBeUndecided }): OpenField[] => {
    const field = schema.fieldAt(path);
    const lowered = lowerField(field, '', 2);
    if (!lowered) return [];
    const undecided = mayBeUndecided ? ABSENT : undefined;
    return [{ ...lowered, path, field, nullMeans: field.types.includes('null') ? null : undecided }];
  });
}

/** A scene without optional fields, so that the story alone decides which are present. */
function emptyScene({ scene }: SceneBuilder): Sketch {
  return Object.fromEntries(Object.entries(scene).map(([part, value]) => [part, isObject(value) ? {} : undefined]));
}

/** An id comes from the story, the schema or code. One that a model makes up is the same in every case. */
function trustedValue(story: string, { path, field }: OpenField, value: Sketch, builder: SceneBuilder): Sketch {
  const spelledOut = sketchAt(builder.spelledOut, path);
  const known = lines(story, field.description, String(field.keyword('default') ?? '')).toLowerCase();
  const isMadeUp =
    isIdName(path) &&
    !field.values &&
    isScalar(value) &&
    value !== null &&
    !known.includes(String(value).toLowerCase());
  if (isMadeUp) return spelledOut ?? (field.isRequired ? getAt(builder.scene, path) : ABSENT);
  const isFormed = (field.keyword('pattern') ?? field.keyword('format')) !== undefined;
  const isUnusable = isScalar(value) ? !field.allows(value) : value === ABSENT && isFormed;
  return isUnusable && spelledOut !== undefined ? spelledOut : value;
}

function storyInstructions({ spec }: Brief, context: PopulateContext): string {
  return lines(
    "Fill in an AI agent's input from the user's text. Use the values that the text gives, in the form that each field asks for.",
    spec && 'Where the text is silent, pick values that put the specification to the test.',
    agentLine(context),
    spec && `Its specification: ${spec.text}`,
    nowLine(context),
  );
}

function inventInstructions({ spec, labels, loose }: Brief, context: PopulateContext): string {
  return lines(
    'You design realistic test cases for an AI agent.',
    agentLine(context),
    // Shown the spec, a small model writes about it even when told not to.
    spec && labels.proximity !== 'tangential' && `Its specification: ${spec.text}`,
    loose && `True of every case: ${context.rulebook.assumptions.map(show).join('; ')}`,
    nowLine(context),
  );
}
