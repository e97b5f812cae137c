import { textQuestion } from '../../../base/form.js';
import { getAt, isObject, type Json, leavesOf, type Path } from '../../../base/json.js';
import { type Sketch, withValue } from '../../../base/sketch.js';
import { humanize } from '../../../base/words.js';
import { packFor } from '../../../languages/packs.js';
import { phrase, type RequestPhrases } from '../../../languages/phrases.js';
import { isRefusal } from '../../../languages/text-signs.js';
import { askInParts } from '../../../llm/ask-in-parts.js';
import type { Model } from '../../../llm/model.js';
import { isMoment } from '../../../populate/compare-reading.js';
import { agentLine, languageLine, lines } from '../../../populate/prompts.js';
import { type Probe, readBack } from '../../../populate/read-back.js';
import { valueInWords } from '../../../populate/sentences.js';
import type { FieldStatement } from '../../../populate/statements.js';
import { type ModelText, usable, type Writing } from '../../../populate/write-checked.js';
import type { CaseContent, FilledCase } from '../../../populate/writer.js';
import type { Field } from '../../../schema/field.js';
import { nameOf, type Scene } from '../../../schema/scene.js';
import { type Flag, flag, isFlag } from '../../../verify/flag.js';
import { languageFlags } from '../../../verify/verify-message.js';
import { fitsMessage } from '../../fit-message.js';
import { type ExtractionTask, isPlaceholder } from './extractions.js';
import { textLimit } from './text-limit.js';

const MAX_VALUE_LENGTH = 60;

/** A listed value such as `McLaren` or `kWh`, which is no code to be put into words. */
const NAME_WITH_CAPITALS = /^[^_\d]*\p{Lu}[^_\d]*$/u;

const STYLES = [
  'Short and formal.',
  'Chatty, with the values in the middle of sentences.',
  'Hurried, with the values in another order.',
  'With a sentence on something else first.',
];

/** A model's text, and the scene that it was written for. */
interface RecordText extends ModelText {
  scene: Scene;
}

/** A text around a record that is settled first. A model's is read back by a call that does not see the record. */
export function recordWriting(task: ExtractionTask, filled: FilledCase): Writing<CaseContent, RecordText> {
  const { record, decoy } = task;
  const { context, locale, random } = filled;
  const { request, accuracy } = packFor(locale);
  // A sender's and a recipient's address may share one definition, titles and all.
  const titles = context.schema.fields.map(({ field }) => field.keyword('title'));
  const statementOf = (path: Path, value: Json): FieldStatement => {
    const field = context.schema.fieldAt(path);
    // The record's own name, as "invoice" in `invoice.total`, is the same for every value.
    const keys = path.slice(record.length === 1 && path.length > 2 ? 2 : 1);
    const title = field.keyword('title');
    const isOwn = title && titles.indexOf(title) === titles.lastIndexOf(title);
    return { path, value, field, label: isOwn ? title : keys.map((key) => humanize(String(key))).join(' ') };
  };
  const statementsIn = (scene: Scene): FieldStatement[] =>
    record.flatMap((path) => leavesOf(getAt(scene, path) ?? null, true, path)).map((leaf) => statementOf(...leaf));
  const givenIn = (scene: Scene): FieldStatement[] => statementsIn(scene).filter(({ value }) => value !== null);
  const lacking = statementsIn(filled.scene).filter(({ value }) => value === null);
  const takenBack = decoy && statementOf(decoy.path, decoy.value);
  const line = ({ label, value, field }: FieldStatement): string => `${label}: ${exactly(value, field, request)}`;
  const content = (message: string): CaseContent => ({ message, story: {}, stated: record, gradesRules: false });
  // Neither the first value of a kind nor the last is always the right one.
  const takesBackFirst = random.chance(0.5);
  let realScene: Promise<Scene> | undefined;

  return {
    template() {
      const list = givenIn(filled.scene).map(line);
      if (list.length === 0) return content(random.pick(request.digressions));
      const correction = takenBack && phrase(accuracy.takesBack, line(takenBack));
      return content(takesBackFirst ? lines(correction, ...list) : lines(...list, correction));
    },
    byModel: {
      async write(model, rejection) {
        realScene ??= withRealTexts(model, record, filled);
        const scene = await realScene;
        const list = givenIn(scene).map((one) => `- ${line(one)}`);
        const { text } = await model.ask({
          instructions: lines(
            'You write a realistic text, such as an email or a note, that an AI agent will be given to take data from.',
            agentLine(context),
            'State every value, and no other value of those kinds. Copy names and codes letter for letter. Keep lists in order.',
          ),
          prompt: lines(
            ...list,
            lacking.length > 0 && `Say nothing of: ${lacking.map(({ label }) => label).join(', ')}.`,
            takenBack && `Also mention that "${line(takenBack)}" was given earlier, and was wrong.`,
            random.pick(STYLES),
            rejection && `Your last text failed: ${rejection.flags.map((one) => one.text).join('; ')}.`,
            languageLine(locale),
          ),
          form: [textQuestion('text', 'The text, in prose.', textLimit(context.schema, list.join()), true)],
          seed: random.seed(),
          signal: context.signal,
        });
        return { words: usable(text, 'text'), scene };
      },
      async check({ words, scene }, model) {
        const needed = givenIn(scene);
        const flags = [
          ...languageFlags(words, locale),
          ...needed.flatMap((one) => misspeltIn(words, one)),
          !fitsMessage(context.schema, words) && flag('does_not_fit', 'the text does not fit the message field'),
        ].filter(isFlag);
        if (flags.length > 0) return flags;
        const probes = [
          ...lacking.map(absenceProbe),
          ...(takenBack ? decoyProbes(takenBack, getAt(scene, takenBack.path) ?? null) : []),
        ];
        return readBack(model, words, { needed, carried: [], hidden: [] }, context, {
          locale,
          probes,
          isDocument: true,
        });
      },
      accept: ({ words, scene }) => ({
        ...content(words),
        values: record.reduce<Sketch>((sketch, path) => withValue(sketch, path, getAt(scene, path)), {}),
        isByModel: true,
        uniqueText: words,
      }),
      triesAgain: true,
      refusal: flag('refused', 'the model refused to write the text'),
    },
  };
}

/** The scene, with a model's values where code had only placeholders. */
async function withRealTexts(
  model: Model,
  record: Path[],
  { context, scene, locale, random }: FilledCase,
): Promise<Scene> {
  const { schema } = context;
  const open = record
    .flatMap((path) => leavesOf(getAt(scene, path) ?? null, false, path))
    .filter(([path, value]) => typeof value === 'string' && isPlaceholder(schema, path))
    .map(([path]) => ({ path, field: schema.fieldAt(path) }));
  if (open.length === 0) return scene;
  const replies = await askInParts(model, {
    instructions: lines('Make up realistic values for one record, a few words each.', agentLine(context)),
    prompt: languageLine(locale),
    form: open.map(({ path, field }, index) =>
      textQuestion(
        `value_${index + 1}`,
        [nameOf(path), field.description].filter(Boolean).join(': '),
        Math.min(MAX_VALUE_LENGTH, field.keyword('maxLength') ?? Infinity),
      ),
    ),
    seed: random.seed(),
    signal: context.signal,
  });
  return open.reduce((changed, { path, field }, index) => {
    // A reader could not tell a final full stop from the sentence's own.
    const value = String(replies[`value_${index + 1}`])
      .trim()
      .replace(/[.。]+$/, '');
    const isFit = /\p{L}/u.test(value) && !isRefusal(value) && field.allows(value);
    return isFit ? (withValue(changed, path, value) as Scene) : changed;
  }, scene);
}

const isVerbatim = (value: Json, field: Field): value is string =>
  typeof value === 'string' && !field.values && !isMoment(value);

/** The agent is graded on a text's very letters, so those stay as they are. */
function exactly(value: Json, field: Field, words: RequestPhrases): string {
  if (isVerbatim(value, field) || (typeof value === 'string' && NAME_WITH_CAPITALS.test(value))) return value;
  if (Array.isArray(value) && value.length > 0) {
    return value.map((item, index) => exactly(item, field.member(index), words)).join('; ');
  }
  if (!isObject(value)) return valueInWords(value, words);
  const members = Object.entries(value).filter(([, member]) => member !== null);
  return `(${members.map(([key, member]) => `${humanize(key)}: ${exactly(member, field.member(key), words)}`).join(', ')})`;
}

function misspeltIn(text: string, { path, value, field }: FieldStatement): Flag[] {
  return leavesOf(value)
    .filter(([inner, leaf]) => isVerbatim(leaf, field.at(inner)) && !text.includes(leaf))
    .map(([, leaf]) => flag('omits_fact', `the text does not give ${nameOf(path)} exactly as ${JSON.stringify(leaf)}`));
}

function absenceProbe({ path, label }: FieldStatement, index: number): Probe {
  return {
    question: { key: `gives_${index + 1}`, description: `Whether it gives the ${label}.`, answer: { kind: 'boolean' } },
    flagFor: (gives) => (gives === true ? flag('invented_value', `the text makes up ${nameOf(path)}`) : undefined),
  };
}

/** The right value is in the text either way, so the reader is asked which of the two holds. */
function decoyProbes({ path, label, value }: FieldStatement, right: Json): Probe[] {
  const probe = (key: string, description: string, wanted: Json): Probe => ({
    question: {
      key,
      description,
      answer: { kind: 'choice', values: [...[String(value), String(right)].sort(), 'neither'] },
    },
    flagFor: (answer) =>
      answer === String(wanted)
        ? undefined
        : flag(
            'contradicts_facts',
            `the text does not make plain that ${nameOf(path)} is ${right}, and was wrongly given as ${value}`,
          ),
  });
  return [
    probe('taken_back', `The ${label} that it calls wrong.`, value),
    probe('holds', `The right ${label}.`, right),
  ];
}
