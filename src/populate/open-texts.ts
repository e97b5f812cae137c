import type { Question } from '../base/form.js';
import { type JsonObject, type Path, touchesAny } from '../base/json.js';
import { Random } from '../base/random.js';
import type { Sketch } from '../base/sketch.js';
import { isRefusal } from '../languages/text-signs.js';
import { askInParts } from '../llm/ask-in-parts.js';
import type { Model } from '../llm/model.js';
import type { Rulebook } from '../rules/language/rulebook.js';
import type { Field } from '../schema/field.js';
import { isUnknownText, isVagueText } from '../schema/plausible-text.js';
import { nameOf, type SceneSchema } from '../schema/scene.js';
import type { Brief, PopulateContext } from './brief.js';
import { fieldsWithin, isFreeText } from './open-fields.js';
import { agentLine, languageLine, lines } from './prompts.js';
import { liftReplies, type OpenField, questionsFor } from './questions.js';
import type { SceneBuilder } from './scene-builder.js';

/** The scene's free text, at any depth, that nothing has settled. Code makes better names and places than a model. */
export function openTexts(schema: SceneSchema, { scene, fixed }: SceneBuilder): OpenField[] {
  const paths = [...schema.knobs, ...(schema.message ? [['payload', ...schema.message.path]] : [])];
  return fieldsWithin(schema, scene, { fixed, paths }).filter(
    (open) => isFreeText(open) && isVagueText(open.path, undefined, open.field.description),
  );
}

const MAX_NAMED = 6;

/** For a job with no model: the required text that code can only number, as in "Project 12". */
export function textWarnings({ schema, tables }: Rulebook): string[] {
  const bound = tables.flatMap(({ paths }) => paths);
  const isShown = (field: Field): boolean =>
    field.possible.some((node) => node.enum ?? node.pattern ?? node.format ?? node.examples ?? node.default);
  const isRequired = (field: Field): boolean => field.isRequired && (!field.parent || isRequired(field.parent));
  const names = schema.fields
    .filter(({ field }) => field.types.join() === 'string' && isRequired(field) && !isShown(field) && !field.values)
    .filter(({ path, field }) => !field.is('ground-truth') && !schema.isPlumbing(path) && !touchesAny(path, bound))
    .filter(({ path, field }) => isUnknownText(path, field.description))
    .map(({ path }) => nameOf(path));
  if (names.length === 0) return [];
  const shown = names.length > MAX_NAMED ? [...names.slice(0, MAX_NAMED), '...'] : names;
  return [
    `Nothing shows what ${shown.join(', ')} should hold, so that text is a placeholder. Add "examples" in the schema, or name a model.`,
  ];
}

/** For a case whose opening no model writes, such as a question: its free text takes a call of its own. */
export async function writeOpenTexts(
  model: Model,
  builder: SceneBuilder,
  brief: Brief,
  context: PopulateContext,
): Promise<void> {
  const texts = openTexts(context.schema, builder);
  if (texts.length === 0) return;
  const questions = questionsFor(texts, nameOf);
  const replies = await askInParts(model, {
    instructions: lines(
      "Fill in the text fields of an AI agent's input, briefly, as real data would be.",
      agentLine(context),
    ),
    prompt: languageLine(builder.locale),
    form: questions,
    seed: new Random(context.seed, brief.family, 'texts').seed(),
    signal: context.signal,
  });
  builder.propose(writtenTexts(texts, questions, replies));
}

/** What a model wrote for them, less any refusal. */
export function writtenTexts(texts: OpenField[], questions: Question[], replies: JsonObject): [Path, Sketch][] {
  return liftReplies(texts, questions, replies)
    .filter(([, value]) => !isRefusal(String(value)))
    .map(([{ path }, value]) => [path, value]);
}
