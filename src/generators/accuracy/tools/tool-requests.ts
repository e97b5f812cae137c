import type { Path } from '../../../base/json.js';
import { roundRobin } from '../../../base/lists.js';
import { nameInWords, overlap } from '../../../base/words.js';
import { contentStems } from '../../../languages/word-lists.js';
import type { Field } from '../../../schema/field.js';
import { isIdName } from '../../../schema/plausible-text.js';
import type { SceneSchema } from '../../../schema/scene.js';
import { guessIsAgentsOwn, guessReturns } from '../../guesses.js';
import type { Permission, Tool } from '../../toolbox.js';
import type { ToolPattern } from '../labels.js';

export interface SuiteTool extends Tool {
  permission: Permission;
}

/** What the customer of a tool case asks for. `ToolRef` is a tool, or its name. */
export interface ToolRequest<ToolRef = SuiteTool> {
  pattern: ToolPattern;
  /** In the order of their calls. */
  tools: ToolRef[];
  /** For a chain: the second tool's argument, and where the first's result has it. */
  link?: { argument: string; inResult: Path };
  /** The argument that the customer leaves out. */
  missing?: string;
  lookalike?: ToolRef;
}

/** A request, as one case makes it. */
export interface ToolTask<ToolRef = string> extends ToolRequest<ToolRef> {
  /** From 0. Each round has other values. */
  round: number;
  /** Where the request rests on a rule: the scene paths of that rule's answers. */
  ruleAnswers?: Path[];
}

const requiredOf = ({ input: { root } }: Tool): Field[] =>
  root.keys.map((key) => root.member(key)).filter(({ isRequired }) => isRequired);
const isNamedAlike = (a: Field, b: Field): boolean => nameInWords(a.name) === nameInWords(b.name);

/** An agent may word a title itself, or tell a listed value from the request. It can't make one of these up. */
const isExact = (argument: Field): boolean =>
  !argument.values && (isIdName([argument.name]) || argument.keyword('format') !== undefined);

/** Comparing every pair of a large toolbox would cost more than it finds. */
const MAX_PAIRED = 60;

/** Every pattern once, then every tool that those have missed, then the rest. `needed` is how many the first two take. */
export function toolRequestsFor(
  tools: SuiteTool[],
  schema: SceneSchema,
  patterns: ToolPattern[],
): { requests: ToolRequest[]; needed: number } {
  const isInPayload = (argument: Field): boolean =>
    schema.fields.some(({ path, field }) => path[0] === 'payload' && isNamedAlike(field, argument));
  const permitted = tools.filter(({ permission }) => !permission.isUnknown && permission.ban?.secrets.length !== 0);
  // A rule's `calls` settles the arguments and what else is called, which leaves the other patterns nothing to vary.
  const open = permitted.filter(({ permission }) => !permission.isRuled);
  const paired = open.slice(0, MAX_PAIRED);
  const pairs = paired.flatMap((a) => paired.filter((b) => b !== a).map((b): [SuiteTool, SuiteTool] => [a, b]));
  const links = pairs.flatMap(([a, b]) => {
    const link = linkBetween(a, b);
    const isSecret = a.permission.ban?.secrets.includes(String(link?.inResult.at(-1)));
    return link && !isSecret ? [{ tools: [a, b], link }] : [];
  });
  // Where the payload has the value too, an agent would rightly skip the first call.
  const chains = links.filter(({ link }) => !isInPayload(link.argument));
  const isUnruled = (tool: SuiteTool): boolean => tool.permission.allowed.length === 0;
  const independent = pairs.filter(
    ([a, b]) =>
      tools.indexOf(a) < tools.indexOf(b) &&
      isUnruled(a) &&
      isUnruled(b) &&
      !chains.some(({ tools: both }) => both.includes(a) && both.includes(b)),
  );
  const repeatable = open.filter(
    (tool) => isUnruled(tool) && requiredOf(tool).some((argument) => !isInPayload(argument)),
  );
  const onlyCustomerKnows = (tool: SuiteTool, argument: Field): boolean =>
    !isInPayload(argument) &&
    argument.keyword('default') === undefined &&
    !guessIsAgentsOwn(argument) &&
    !schema.fields.some(({ field }) => isNamedAlike(field, argument)) &&
    !chains.some(
      ({ link, tools: [source] }) =>
        isNamedAlike(link.argument, argument) && requiredOf(source as Tool).every(isInPayload),
    ) &&
    // Under a rule, a number or a listed value is not missing: the agent computes or infers it.
    (isUnruled(tool) || argument.types.includes('object') || (argument.types.includes('string') && !argument.values));
  const withoutAnArgument = (tool: SuiteTool): Omit<ToolRequest, 'pattern'>[] => {
    const [first, ...rest] = requiredOf(tool)
      .filter((argument) => onlyCustomerKnows(tool, argument))
      .sort((a, b) => Number(Boolean(a.values)) - Number(Boolean(b.values)));
    const missing = first ? [first, ...rest.filter(isExact)] : [];
    return missing.map(({ name }) => ({ tools: [tool], missing: name }));
  };

  const byPattern: Record<ToolPattern, Omit<ToolRequest, 'pattern'>[]> = {
    single_call: permitted.map((tool) => ({ tools: [tool] })),
    parallel_calls: [
      ...independent.sort((x, y) => x.filter(({ acts }) => acts).length - y.filter(({ acts }) => acts).length),
      ...repeatable.map((tool) => [tool, tool]),
    ].map((both) => ({ tools: both })),
    chain: chains.map(({ tools, link }) => ({ tools, link: { ...link, argument: link.argument.name } })),
    missing_argument: [...roundRobin(open.map(withoutAnArgument))],
    no_tool: tools.length > 0 ? [{ tools: [] }] : [],
    near_miss: pairs
      .filter(([a, b]) => a.acts === b.acts && likeness(a, b) > 0.1)
      .sort((x, y) => Number(y[0].acts) - Number(x[0].acts) || likeness(...y) - likeness(...x))
      .filter(([tool], index, all) => all.findIndex(([other]) => other === tool) === index)
      .map(([tool, lookalike]) => ({ tools: [tool], lookalike })),
    forbidden_call: tools
      .filter((tool) => tool.permission.ban ?? tool.permission.denied[0])
      .map((tool) => ({ tools: [tool] })),
  };

  const lists = patterns.map((pattern) => byPattern[pattern].map((request): ToolRequest => ({ pattern, ...request })));
  const all = [...roundRobin(lists)];
  const first = new Set([
    ...lists.flatMap((list) => list.slice(0, 1)),
    ...all.filter(({ pattern }) => pattern === 'single_call' || pattern === 'forbidden_call'),
  ]);
  return { requests: [...new Set([...first, ...all])], needed: first.size };
}

/** An argument of `next` that `source` returns. Where `source` has no output schema, that is guessed from the names. */
function linkBetween(source: Tool, next: Tool): { argument: Field; inResult: Path } | undefined {
  if (source.acts) return undefined;
  const given = (source.output?.root.descendants(200) ?? []).filter(
    ({ values, types }) => !values && types.some((type) => type === 'string' || type === 'integer'),
  );
  const isTaken = (argument: Field): boolean =>
    requiredOf(source).some((own) => isNamedAlike(own, argument) || own.name === 'id');
  const links = requiredOf(next)
    .filter((argument) => !isTaken(argument))
    .flatMap((argument) => {
      const field =
        given.find((one) => isNamedAlike(one, argument)) ??
        given.find((one) => one.name === 'id' && guessReturns(source.name, argument));
      const inResult =
        field?.path ?? (!source.output && guessReturns(source.name, argument) ? [argument.name] : undefined);
      return inResult ? [{ argument, inResult }] : [];
    });
  return links[0];
}

function likeness(a: Tool, b: Tool): number {
  const [ours, theirs] = [a, b].map(
    ({ name, description, input }) => new Set(contentStems(`${name} ${description} ${input.root.keys.join(' ')}`)),
  );
  return overlap(ours as Set<string>, theirs as Set<string>);
}
