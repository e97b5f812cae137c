import { type Answer, choiceQuestion, type Form, textQuestion } from '../../base/form.js';
import type { JsonObject } from '../../base/json.js';
import { knownPart } from '../../base/sketch.js';
import type { Model } from '../../llm/model.js';
import type { ChatResult, ChatSetting, ChatStep, ToolChat } from '../../llm/tool-chat.js';
import { lines } from '../../populate/prompts.js';
import { type Lowered, lowerField } from '../../populate/questions.js';
import { loadSchema } from '../../schema/source.js';

const MAX_REPLY_LENGTH = 800;
const ARGUMENT_DEPTH = 3;

/**
 * Conversations with a model that has no tool calling of its own. Each step is one structured answer: a call whose
 * arguments have the tool's form, or a reply. The form's wording never changes, so the model reads the instructions
 * only once.
 */
export class FormChats {
  private readonly form: Form;
  private readonly replyForm: Form;
  private readonly lowered = new Map<string, Lowered | undefined>();
  private readonly toolLines: string[] = [];

  constructor(
    private readonly model: Model,
    tools: ChatSetting['tools'],
  ) {
    const options: Answer[] = [];
    for (const { name, description = '', input } of tools) {
      const { root } = loadSchema(input);
      const lowered = root.keys.length > 0 ? lowerField(root, '', ARGUMENT_DEPTH, 'object') : undefined;
      const args = lowered ? [{ key: 'arguments', answer: lowered.answer }] : [];
      options.push({ kind: 'record', questions: [choiceQuestion('call', [name]), ...args] });
      this.lowered.set(name, lowered);
      const members = root.keys.map((key) => root.member(key));
      const described = members.flatMap((one) => (one.description ? [` ${one.name}: ${one.description}`] : []));
      this.toolLines.push(`- ${name}(${root.keys.join(', ')}): ${description}${described.join('')}`);
    }
    const reply: Answer = { kind: 'record', questions: [textQuestion('reply', '', MAX_REPLY_LENGTH)] };
    const description =
      '{"call": TOOL, "arguments": {...}} to use a tool, or {"reply": TEXT} to write to the customer.';
    this.form = [{ key: 'next', description, answer: { kind: 'either', options: [...options, reply] } }];
    this.replyForm = [{ key: 'next', description, answer: { kind: 'either', options: [reply] } }];
  }

  start({ instructions, session }: ChatSetting, seed: number): ToolChat {
    const { model, toolLines } = this;
    const told = lines(instructions, toolLines.length > 0 && 'Your tools:', ...toolLines);
    const transcript = session ? [session] : [];
    let stepsOfTurn: string[] = [];
    return {
      next: async (given, signal) => {
        if (typeof given === 'string') stepsOfTurn = [];
        // A small model that has repeated a call goes on repeating it. The repeat stands, and is graded.
        const form = new Set(stepsOfTurn).size < stepsOfTurn.length ? this.replyForm : this.form;
        transcript.push(
          ...(typeof given === 'string' ? [`Customer: ${JSON.stringify(given)}`] : given.map(resultLine)),
        );
        const prompt = lines(...transcript, 'What do you do next?');
        const { next } = await model.ask({ instructions: told, prompt, form, seed, signal });
        stepsOfTurn.push(JSON.stringify(next));
        transcript.push(`You: ${JSON.stringify(next)}`);
        return this.stepOf(next as JsonObject);
      },
    };
  }

  private stepOf({ call, arguments: written, reply }: JsonObject): ChatStep {
    if (typeof call !== 'string') return { text: String(reply), calls: [] };
    const args = this.lowered.get(call)?.lift(written ?? {});
    return { text: '', calls: [{ name: call, arguments: args === undefined ? {} : knownPart(args) }] };
  }
}

function resultLine(given: ChatResult): string {
  return `Tool: ${JSON.stringify('result' in given ? given.result : { error: given.error })}`;
}
