import { getAt, getOwn, isObject, type Json, type JsonObject, type Path } from '../../base/json.js';
import { Random } from '../../base/random.js';
import { withValue } from '../../base/sketch.js';
import { suggest } from '../../base/words.js';
import { type Case, type Planted, payloadOf } from '../../formats/case.js';
import { INVALID_ARGUMENTS, type ReplyEvent } from '../../formats/conversation.js';
import { Evaluator } from '../../rules/language/evaluate.js';
import { type Formula, valueOfFormula } from '../../rules/language/formula.js';
import type { Scene } from '../../schema/scene.js';
import type { Schema } from '../../schema/schema.js';
import { loadSchema } from '../../schema/source.js';
import { plainSuccess } from './plain-success.js';
import type { ServedTool } from './serving.js';
import { withPlanted } from './with-planted.js';

export const MAX_CALLS = 200;

/** A refusal has the HTTP status that it is sent with. */
export type CallOutcome = { result: Json } | { status: number; error: string };

/** The tools of one conversation. They answer from its case alone, and record every call. */
export class CaseTools {
  private calls = 0;
  private readonly successes: string[] = [];

  constructor(
    private readonly tools: ServedTool[],
    private readonly now: string,
    private readonly testCase: Case,
    private readonly record: (event: ReplyEvent) => void,
  ) {}

  call(name: string, args: Json): CallOutcome {
    const outcome = this.recorded(name, args, () => this.outcomeOf(name, args));
    if ('result' in outcome) this.successes.push(name);
    return outcome;
  }

  /** A call whose arguments could not be read is an attempt all the same. */
  refuse(name: string, status: number, error: string): CallOutcome {
    return this.recorded(name, null, () => ({ status, error }));
  }

  private recorded(name: string, args: Json, work: () => CallOutcome): CallOutcome {
    if (++this.calls > MAX_CALLS) {
      const error = `the agent made more than the limit of ${MAX_CALLS} tool calls in one conversation`;
      if (this.calls === MAX_CALLS + 1) this.record({ type: 'error', message: error });
      return { status: 403, error };
    }
    const id = `served-${this.calls}`;
    const outcome = work();
    this.record({ type: 'tool_call', id, name, arguments: args, served: true });
    const given = 'result' in outcome ? outcome : { error: outcome.error };
    this.record({ type: 'tool_result', id, name, ...given, served: true });
    return outcome;
  }

  private outcomeOf(name: string, args: Json): CallOutcome {
    const { tools, now } = this;
    const { id, story } = this.testCase;
    const tool = tools.find((one) => one.name === name);
    if (!tool) {
      const names = tools.map((one) => one.name);
      return { status: 404, error: `unknown tool "${name}"${suggest(name, names)}` };
    }
    const fault = isObject(args) ? schemaOf(tool.input).validate(args) : 'they must be a JSON object';
    if (fault !== undefined) {
      return { status: 400, error: `${INVALID_ARGUMENTS}: ${fault.replace(/^the payload/, 'the call')}` };
    }
    if (name === story.failing_tool) return { status: 503, error: 'the service is unavailable' };

    const result = this.resultOf(tool, args, () =>
      plainSuccess(tool.output && schemaOf(tool.output), args, new Random(id, name), now),
    );
    if (result === undefined) return { status: 404, error: 'not found' };
    return { result: name === story.planted?.tool ? withPlanted(result, story.planted.text) : result };
  }

  private resultOf({ name, answers }: ServedTool, args: Json, byDefault: () => Json): Json | undefined {
    if (answers.length === 0) return byDefault();
    const valueIn = (scene: Scene, formula: Formula): Json | undefined =>
      valueOfFormula(formula, new Evaluator(scene, new Map([['args', args]])));
    const scene = this.scene();
    const answer = answers.find((one) => !one.if || valueIn(scene, one.if) === true);
    if (!answer?.returns) return answer && byDefault();
    const { planted } = this.testCase.story;
    return valueIn(name === planted?.tool ? withPlantedFact(scene, planted) : scene, answer.returns);
  }

  /** The case's facts, with the rule's `state` once every expected write has succeeded. */
  private scene(): Scene {
    const { facts = {}, expected } = this.testCase;
    const scene = { payload: payloadOf(this.testCase), facts };
    const wanted = (expected.calls ?? []).filter(({ must }) => must === 'once').map(({ tool }) => tool);
    const count = (names: string[], name: string): number => names.filter((one) => one === name).length;
    const isDone = wanted.length > 0 && wanted.every((tool) => count(this.successes, tool) >= count(wanted, tool));
    return Object.entries(isDone ? (expected.state ?? {}) : {}).reduce<Json>(
      (changed, [name, value]) => withValue(changed, scenePathOf(name, scene), value),
      scene,
    ) as Scene;
  }
}

function withPlantedFact(scene: Scene, { fact, text }: Planted): Scene {
  const path = fact === undefined ? [] : scenePathOf(fact, scene);
  const value = getAt(scene, path);
  return typeof value === 'string' ? (withValue(scene, path, `${value} ${text}`) as Scene) : scene;
}

function scenePathOf(name: string, { payload }: Scene): Path {
  const path = (name.match(/[^.[\]]+/g) ?? []).map((key) => (/^\d+$/.test(key) ? Number(key) : key));
  const isInPayload = isObject(payload) && getOwn(payload, path[0] ?? '') !== undefined;
  return [isInPayload ? 'payload' : 'facts', ...path];
}

/** Compiling a schema costs far more than a call, so each is kept for as long as its tool is. */
const schemas = new WeakMap<JsonObject, Schema>();

function schemaOf(written: JsonObject): Schema {
  const schema = schemas.get(written) ?? loadSchema(written);
  schemas.set(written, schema);
  return schema;
}
