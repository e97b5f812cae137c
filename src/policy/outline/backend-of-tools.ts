import { wordsOf } from '../../base/words.js';
import { isIdentifier } from '../../rules/language/show.js';
import type { Field } from '../../schema/field.js';
import type { DefinedTool } from '../../tools/read-tools.js';
import type { Backend } from './outline.js';
import { plainSchema } from './plain-schema.js';

export const TOLD = 'x-casewright-is-told';

/**
 * What the definitions alone give. A tool that reads, and declares its output, returns a fact of that shape. It finds
 * the fact by the arguments that it requires: fields of the input, or else facts that the customer tells.
 */
export function backendOfTools(
  input: Field,
  tools: readonly DefinedTool[],
  writes: string[],
): Pick<Backend, 'facts' | 'results'> {
  const backend: Pick<Backend, 'facts' | 'results'> = { facts: {}, results: {} };
  const isTaken = (name: string): boolean => input.keys.includes(name) || Object.hasOwn(backend.facts, name);
  for (const { name, input: args, output } of tools) {
    if (!output || writes.includes(name)) continue;
    const words = wordsOf(name);
    // `get_booking` returns `booking`.
    const fact = [words.slice(1).join('_'), `${words.join('_')}_result`].find(
      (one) => isIdentifier(one) && !isTaken(one),
    );
    if (fact === undefined) continue;
    backend.facts[fact] = plainSchema(output.root);

    const keys = args.root.keys.map((key) => args.root.member(key)).filter(isLookupKey);
    for (const key of keys.filter((one) => !isTaken(one.name)))
      backend.facts[key.name] = { ...plainSchema(key), [TOLD]: true };
    const condition = keys.map((key) => `args.${key.name} == ${key.name}`).join(' && ');
    backend.results[name] = { ...(condition && { if: condition }), returns: fact };
  }
  return backend;
}

/** A search takes any words, so only what is named as an id must match. */
function isLookupKey({ isRequired, name }: Field): boolean {
  return isRequired && isIdentifier(name) && wordsOf(name).at(-1) === 'id';
}
