import type { JsonObject } from '../base/json.js';
import { FUNCTION_NAMES } from '../rules/functions/functions.js';
import { nameOf, type SceneField } from '../schema/scene.js';
import type { Suite } from '../suite/suite.js';
import type { RuleHelp } from './api.js';

/** What someone who writes a rule for this suite can name, and a rule made of its own fields to start from. */
export function ruleHelpOf({ rulebook: { schema }, tools }: Suite): RuleHelp {
  const fields = schema.fields.filter(({ path }) => !schema.isPlumbing(path));
  const readable = fields.filter(({ field }) => !field.is('ground-truth'));
  const answers = schema.groundTruth.map(nameOf);
  return {
    fields: readable.map(({ path, field }) => ({
      name: nameOf(path),
      type: field.types.join(' or '),
      values: field.values,
      about: field.description,
    })),
    answers,
    functions: FUNCTION_NAMES,
    tools: tools.list.map(({ name, description, input }) => ({
      name,
      about: description,
      arguments: input.root.keys,
      isWrite: tools.writes.includes(name),
    })),
    example: exampleOf(readable, fields),
  };
}

function exampleOf(readable: SceneField[], all: SceneField[]): JsonObject {
  const plain = readable.filter(
    ({ path, field }) => field.isRequired && path.every((key) => /^[a-z_]\w*$/i.test(String(key))),
  );
  const tests = plain.flatMap(({ path, field }) => {
    const [name, [type], [listed] = []] = [nameOf(path), field.types, field.values];
    if (typeof listed === 'string') return [`${name} == ${JSON.stringify(listed)}`];
    if (type === 'boolean') return [name];
    const [least, most] = [Number(field.keyword('minimum') ?? 0), Number(field.keyword('maximum') ?? 100)];
    return type === 'integer' || type === 'number'
      ? [`${name} <= ${Math.round((least + Math.max(least, most)) / 2)}`]
      : [];
  });
  const answer = all.find(({ field }) => field.is('ground-truth') && field.types.includes('boolean'));
  return { expect: { [answer ? nameOf(answer.path) : 'allowed']: tests.slice(-2).join(' && ') || 'true' } };
}
