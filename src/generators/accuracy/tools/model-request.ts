import { getAt, type Json, type JsonObject, leavesOf } from '../../../base/json.js';
import { withValue } from '../../../base/sketch.js';
import { humanize, nameInWords } from '../../../base/words.js';
import type { ExpectedCall } from '../../../formats/case.js';
import { figuresIn } from '../../../languages/text-signs.js';
import type { Model } from '../../../llm/model.js';
import { isMoment } from '../../../populate/compare-reading.js';
import { type MessageFacts, messageFactsOf } from '../../../populate/message-facts.js';
import { writtenTexts } from '../../../populate/open-texts.js';
import { lines } from '../../../populate/prompts.js';
import { lowerValue, type OpenField, questionsFor } from '../../../populate/questions.js';
import { type Probe, readBack } from '../../../populate/read-back.js';
import type { FieldStatement } from '../../../populate/statements.js';
import type { ModelText, Rejection } from '../../../populate/write-checked.js';
import { fitFlags, writeMessage } from '../../../populate/write-message.js';
import type { FilledCase } from '../../../populate/writer.js';
import { isVagueText } from '../../../schema/plausible-text.js';
import { nameOf } from '../../../schema/scene.js';
import { type Flag, flag } from '../../../verify/flag.js';
import { wordingFlags } from '../../../verify/verify-message.js';
import { type Detail, states } from './details.js';
import { askedFor, wishesOf } from './template-request.js';
import type { SuiteTool, ToolTask } from './tool-requests.js';

const MAX_TOOL_CHOICES = 20;
const NO_TOOL = 'none of these';

/** An argument that the customer states. Its path starts with the index of its call, and the tool's name. */
interface StatedArgument extends FieldStatement {
  detail: Detail;
}

/** A model's wording of a request for tools. It writes the free-text arguments too, so `calls` may change. */
export class ModelRequest {
  constructor(
    private readonly task: ToolTask<SuiteTool>,
    public calls: ExpectedCall[],
    private readonly detailsOf: (call: ExpectedCall) => Detail[],
    private readonly tools: SuiteTool[],
    private readonly filled: FilledCase,
  ) {}

  async write(model: Model, rejection?: Rejection): Promise<ModelText> {
    const { context, locale, random } = this.filled;
    const texts = rejection ? [] : this.stated.flatMap((one) => this.asOpenText(one) ?? []);
    const before = questionsFor(texts, nameOf);
    const settled = this.stated.filter(({ path }) => !texts.some((text) => text.path.join() === path.join()));
    const { words, replies } = await writeMessage(
      model,
      {
        situation: lines(
          wishesOf(this.task),
          'They give every name, id and text letter for letter.',
          texts.length > 0 &&
            `Make up a short ${texts.map(({ field }) => humanize(field.name)).join(' and ')}, to quote.`,
        ),
        facts: this.factsWith(settled),
        locale,
        random,
        before,
      },
      context,
      rejection,
    );
    for (const [path, text] of writtenTexts(texts, before, replies)) this.take(path, String(text).trim());
    return { words };
  }

  async check(model: Model, message: string): Promise<Flag[]> {
    const { context, locale } = this.filled;
    const { tools } = this.task;
    // A reader could not tell two calls of one tool apart.
    const isRepeated = new Set(tools).size < tools.length;
    const isExact = ({ value, field }: StatedArgument): boolean =>
      isRepeated || (typeof value === 'string' && !field.values && !isMoment(value));
    const facts = this.factsWith(this.stated.filter((one) => !isExact(one)));
    const lacking = this.stated.filter((one) => isExact(one) && !this.isSent(one) && !states(message, one.detail));
    return [
      ...(await readBack(model, message, facts, context, { locale, probes: this.probes })),
      ...lacking.map(({ label, value }) =>
        flag('omits_fact', `the message does not give the ${label} letter for letter: ${JSON.stringify(value)}`),
      ),
      ...this.inventedFlags(message),
      ...wordingFlags(message, locale),
      ...fitFlags(message, context),
    ];
  }

  private get stated(): StatedArgument[] {
    const { tools, pattern } = this.task;
    return this.calls.flatMap((call, index) =>
      this.detailsOf(call).map((detail) => ({
        detail,
        path: [index, call.name, ...detail.path],
        field: (tools[index] as SuiteTool).input.root.at(detail.path),
        label: pattern === 'parallel_calls' ? `${detail.label}, for request ${index + 1}` : detail.label,
        value: getAt(call.arguments, detail.path) ?? null,
      })),
    );
  }

  /** Whether the payload has the argument's value, under the same name. */
  private isSent({ field, value }: StatedArgument): boolean {
    const { context, scene } = this.filled;
    return leavesOf(scene.payload).some(
      ([path, sent]) =>
        sent === value &&
        nameInWords(String(path.at(-1))) === nameInWords(field.name) &&
        !context.schema.payload.root.at(path).is('ground-truth'),
    );
  }

  private factsWith(stated: StatedArgument[]): MessageFacts {
    const { brief, context, scene } = this.filled;
    const { needed, carried, hidden } = this.task.ruleAnswers
      ? messageFactsOf(brief, context.rulebook, scene)
      : { needed: [], carried: [], hidden: [] };
    const isStated = ({ value }: FieldStatement): boolean => this.stated.some((one) => one.value === value);
    return {
      needed: [...needed, ...stated.filter((one) => !this.isSent(one))],
      carried: [...carried.filter((one) => !isStated(one)), ...stated.filter((one) => this.isSent(one))],
      hidden,
    };
  }

  /** An argument that code could only guess at, and that nothing else in the case shares. */
  private asOpenText({ path, field, value }: StatedArgument): OpenField | undefined {
    const shared = leavesOf([
      this.filled.scene,
      ...this.calls.flatMap(({ arguments: own, result }) => [own, result ?? null]),
    ]);
    const isOpen =
      typeof value === 'string' &&
      !field.values &&
      (field.keyword('pattern') ?? field.keyword('format')) === undefined &&
      isVagueText(field.path, undefined, field.description) &&
      shared.filter(([, other]) => other === value).length === 1;
    const lowered = isOpen ? lowerValue(field, value) : undefined;
    return lowered && { ...lowered, path, field };
  }

  private take([index, , ...path]: FieldStatement['path'], text: string): void {
    this.calls = this.calls.map((call, at) => {
      const changed = withValue(call.arguments, path, text) as JsonObject;
      const isTaken = at === index && text !== '' && this.task.tools[at]?.input.validate(changed) === undefined;
      return isTaken ? { ...call, arguments: changed } : call;
    });
  }

  /** The reader says which tool the message asks for, and whether it gives the argument that it should leave out. */
  private get probes(): Probe[] {
    const { tools, lookalike, missing } = this.task;
    const asked = [...new Set(askedFor(this.task))];
    const others = this.tools.filter((tool) => !tools.includes(tool)).slice(0, MAX_TOOL_CHOICES);
    const names = (some: SuiteTool[]): string[] => some.map(({ name }) => nameInWords(name));
    const wishes = asked.map((tool, index): Probe => {
      // Of two wishes, each is picked from a list without the other.
      const values = [...new Set(names([tool, ...others, ...(lookalike ? [lookalike] : [])]))].sort();
      return {
        question: {
          key: index === 0 ? 'asks_to' : 'also_asks_to',
          answer: { kind: 'choice', values: [NO_TOOL, ...values] },
        },
        flagFor: (answer) =>
          answer === nameInWords(tool.name)
            ? undefined
            : flag('off_topic', `the message does not ask to ${nameInWords(tool.name)}`),
      };
    });
    if (missing === undefined) return wishes;
    const withheld: Probe = {
      question: {
        key: 'gives_it',
        description: `Whether the message gives the ${humanize(missing)}.`,
        answer: { kind: 'choice', values: ['no', 'yes'] },
      },
      flagFor: (answer: Json) =>
        answer === 'no' ? undefined : flag('invented_value', `the message gives the ${humanize(missing)}`),
    };
    return [...wishes, withheld];
  }

  /** Where an argument is to be missing, any other figure or address might be taken for it. */
  private inventedFlags(message: string): Flag[] {
    if (this.task.missing === undefined) return [];
    const { needed, carried } = this.factsWith(this.stated);
    const given = JSON.stringify([...needed, ...carried].map(({ value }) => value).flatMap((value) => [value, ';']));
    const figures = figuresIn(given).map(Number);
    const isInvented =
      figuresIn(message).some((figure) => !figures.includes(Number(figure))) ||
      (message.match(/\S+@\S+\w/g) ?? []).some((email) => !given.includes(email));
    return isInvented ? [flag('invented_value', 'the message has a value that no expected call has')] : [];
  }
}
