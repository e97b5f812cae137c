import { textQuestion } from '../base/form.js';
import { type JsonObject, type Path, startsWithPath } from '../base/json.js';
import { Random } from '../base/random.js';
import { type Sketch, withValue } from '../base/sketch.js';
import type { Story } from '../formats/case.js';
import { figuresIn, isRefusal } from '../languages/text-signs.js';
import type { Model } from '../llm/model.js';
import { nameOf } from '../schema/scene.js';
import type { Flag } from '../verify/flag.js';
import { giveawayFlags, wordingFlags } from '../verify/verify-message.js';
import type { Brief, PopulateContext } from './brief.js';
import type { Choices } from './choose-values.js';
import { messageFactsOf } from './message-facts.js';
import { notesFlags } from './notes/notes-flags.js';
import { mentionable, type Notes, notesFor, textsOf } from './notes/notes-for.js';
import { openTexts, writtenTexts } from './open-texts.js';
import { angleLine, lines } from './prompts.js';
import { besides, questionsFor } from './questions.js';
import { readBack } from './read-back.js';
import type { SceneBuilder } from './scene-builder.js';
import type { FieldStatement } from './statements.js';
import { declaredRequest, intentOf, templateMessage, templateStory } from './template-story.js';
import type { ModelText, Rejection, Writing } from './write-checked.js';
import { fitFlags, writeMessage } from './write-message.js';
import type { CaseContent } from './writer.js';

const STORY = [
  textQuestion('persona', 'Who they are, in a few words.', 100, true),
  textQuestion('background', 'One short sentence on their life, with none of the facts.', 200, true),
  textQuestion('goal', 'What they want, in a few words.', 100, true),
];

interface WrittenOpening extends ModelText {
  story: Story;
  /** The words are the notes themselves, each of which has been read back. */
  isNotes?: boolean;
}

/** Whether the populator writes the customer's request. */
export function writesOpening({ opening, given }: Brief, builder: SceneBuilder, choices: Choices): boolean {
  const hasMessage = given?.message !== undefined || choices.hasMessage;
  return opening !== 'none' && !hasMessage && (opening !== 'message_if_field' || builder.hasMessageField);
}

/** The customer's request. On its own it is a whole case, and a generator's writer may build on it. */
export async function openingWriting(
  brief: Brief,
  context: PopulateContext,
  builder: SceneBuilder,
  choices: Choices,
): Promise<Writing<CaseContent, WrittenOpening>> {
  if (!writesOpening(brief, builder, choices)) {
    return { template: () => ({ story: { summary: choices.request }, gradesRules: true }) };
  }
  const plainStory = (): Story =>
    brief.opening === 'story' ? templateStory(brief, context, builder.scene, builder.locale) : {};
  const notes = await notesFor(brief, context, builder);
  const order = { builder, brief, context, request: choices.request, notes };
  let story: Story = {};
  const write = async (model: Model, rejection?: Rejection): Promise<WrittenOpening> => {
    if (rejection && notes?.join) return { words: await notes.join(), story };
    const written = await writeOpening(model, order, rejection);
    story = written.story;
    return written;
  };
  return {
    template: () => ({
      message: brief.given?.story ?? templateMessage(brief, context, builder.scene, builder.locale),
      story: plainStory(),
      gradesRules: true,
    }),
    byModel: {
      write,
      check: (written, model) => openingFlags(model, written, order),
      accept: ({ words, story }) => ({
        message: words,
        story: { ...plainStory(), ...story },
        gradesRules: true,
        // Cases that differ in the payload alone have the same notes, and may well have the same message.
        uniqueText: notes?.join ? undefined : words,
        isReadBack: true,
      }),
      // No message can mend a fact that has no note.
      triesAgain: !notes?.flags.length,
      lastResort: () => (notes?.plain === undefined ? undefined : { words: notes.plain, story, isNotes: true }),
    },
  };
}

interface OpeningOrder {
  builder: SceneBuilder;
  brief: Brief;
  context: PopulateContext;
  /** The circumstances that a model has made up for the case. */
  request: string | undefined;
  notes: Notes | undefined;
}

async function openingFlags(
  model: Model,
  { words: message, isNotes }: WrittenOpening,
  { builder, brief, context, notes }: OpeningOrder,
): Promise<Flag[]> {
  const { scene, locale } = builder;
  const facts = messageFactsOf(brief, context.rulebook, scene);
  const factFlags = async (): Promise<Flag[]> => {
    if (!notes) return readBack(model, message, facts, context, { locale });
    return isNotes ? notes.flags : notesFlags(model, message, notes, facts, context);
  };
  return [
    ...(await factFlags()),
    ...giveawayFlags(message, context.rulebook, brief.spec?.text),
    ...wordingFlags(message, locale),
    ...fitFlags(message, context),
  ];
}

/** Words around settled values: the payload's free text, the message, and the story behind it. */
async function writeOpening(
  model: Model,
  { builder, brief, context, request, notes }: OpeningOrder,
  rejection: Rejection | undefined,
): Promise<WrittenOpening> {
  // A second try keeps the free text of the first, which is a fact by now.
  const texts = brief.valuesBy === 'code' && !rejection ? openTexts(context.schema, builder) : [];
  const isSettled = ({ path }: FieldStatement): boolean => !texts.some((text) => startsWithPath(text.path, path));
  const { needed, carried } = messageFactsOf(brief, context.rulebook, builder.scene);
  const isToBeSaid = (path: Path): boolean => needed.some((fact) => startsWithPath(path, fact.path));
  const before = questionsFor(texts, nameOf).map((question, index) =>
    isToBeSaid(texts[index]?.path ?? [])
      ? { ...question, description: lines(question.description, 'The message says this too.').replace('\n', ' ') }
      : question,
  );
  const after = brief.opening === 'story' ? STORY.map((question) => besides(before, question)) : [];
  const withoutOpenTexts = (facts: FieldStatement[]): FieldStatement[] =>
    facts.flatMap((fact) => (isSettled(fact) ? [fact] : withTextsRemoved(fact, texts)));
  const { words, replies } = await writeMessage(
    model,
    {
      situation: notes
        ? `They mean to say, in words of their own: ${notes.request}`
        : await situationOf(brief, context, builder, request),
      facts: {
        needed: notes ? [] : withoutOpenTexts(needed),
        carried: withoutOpenTexts(notes ? mentionable(carried, notes) : carried),
      },
      notes: notes && [...textsOf(notes.details), ...(brief.twist && notes.aside ? [notes.aside] : [])],
      locale: builder.locale,
      random: new Random(context.seed, brief.id, 'story', rejection ? 2 : 1),
      before,
      after,
    },
    context,
    rejection,
  );
  builder.propose(writtenTexts(texts, before, replies));
  const story = storyIn(
    replies,
    after.map(({ key }) => key),
    words,
  );
  return { words, story: request === undefined || after.length === 0 ? story : { summary: request, ...story } };
}

/** A list without the texts in it that are still to be written. A single such text is left out. */
function withTextsRemoved(fact: FieldStatement, texts: { path: Path }[]): FieldStatement[] {
  const inner = texts.filter(({ path }) => startsWithPath(path, fact.path));
  if (inner.some(({ path }) => path.length < fact.path.length + 2)) return [];
  const emptied = inner.reduce<Sketch>(
    (value, { path }) => withValue(value, path.slice(fact.path.length), undefined),
    fact.value,
  );
  return [{ ...fact, value: JSON.parse(JSON.stringify(emptied)) }];
}

async function situationOf(
  brief: Brief,
  context: PopulateContext,
  { scene }: SceneBuilder,
  request: string | undefined,
): Promise<string> {
  const { spec, digression, labels, given } = brief;
  if (digression !== undefined) return lines(angleLine(brief));
  const story = given?.story ?? request;
  if (story !== undefined) return lines(`Situation: ${story}`, angleLine(brief));
  const declared = declaredRequest(brief, context);
  if (declared !== undefined) return lines(`They mean to say, in words of their own: ${declared}`, angleLine(brief));
  const intent = intentOf(brief, context, scene);
  const specId = labels.proximity === 'tangential' ? undefined : spec?.id;
  // Left alone, a small model adds whatever the agent is mainly for.
  const only = labels.proximity === 'tangential' ? ', and ask for nothing else' : '';
  if (intent) return lines(`They come about: ${intent.value}${only}`.replaceAll('_', ' '), angleLine(brief));
  const subject = specId && (await context.advice?.requestFor(specId));
  return lines(subject && `They come about: ${subject}`, angleLine(brief));
}

/** The story is not read back, so a part of it with a figure that the message lacks gives way to the template's. */
function storyIn(replies: JsonObject, keys: string[], message: string): Story {
  const figures = figuresIn(message);
  const parts = keys.flatMap((key, index) => {
    const text = String(replies[key] ?? '').trim();
    const isSound = /\p{L}/u.test(text) && !isRefusal(text) && figuresIn(text).every((one) => figures.includes(one));
    return isSound ? [[STORY[index]?.key, text]] : [];
  });
  return Object.fromEntries(parts);
}
