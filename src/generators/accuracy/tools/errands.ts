import type { Path } from '../../../core/json.js';
import type { ToolPattern } from '../../../core/labels.js';
import { roundRobin } from '../../../core/lists.js';
import { contentStems, nameInWords, overlap } from '../../../core/words.js';
import type { Field } from '../../../schema/field.js';
import { isIdName } from '../../../schema/plausible-text.js';
import type { SceneSchema } from '../../../schema/scene.js';
import type { Situation } from '../../situations.js';
import type { Permission, Tool } from '../../toolbox.js';

/** What one tool case asks for. */
export interface Errand {
  pattern: ToolPattern;
  /** In the order of their calls. */
  tools: Tool[];
  /** For a chain: the second tool's argument, and where the first's result has it. */
  link?: { argument: Field; inResult: Path };
  /** The argument that the customer leaves out. */
  missing?: string;
  lookalike?: Tool;
}

/** An errand in one case. */
export interface Outing extends Errand {
  round: number;
  situation?: Situation;
  permissions: Map<Tool, Permission>;
}

const requiredOf = ({ input: { root } }: Tool): Field[] =>
  root.keys.map((key) => root.member(key)).filter(({ isRequired }) => isRequired);
const isNamedAlike = (a: Field, b: Field): boolean => nameInWords(a.name) === nameInWords(b.name);

/** Comparing every pair of a large toolbox would cost more than it finds. */
const MAX_PAIRED = 60;

/** Every pattern once, then every tool that those have missed, then the rest. `needed` is how many the first two take. */
export function errandsFor(
  tools: Tool[],
  permissions: Map<Tool, Permission>,
  schema: SceneSchema,
  patterns: ToolPattern[],
): { errands: Errand[]; needed: number } {
  const isInPayload = (argument: Field): boolean =>
    schema.fields.some(({ path, field }) => path[0] === 'payload' && isNamedAlike(field, argument));
  const permitted = tools.filter((tool) => permissions.get(tool)?.ban?.secrets.length !== 0);
  const paired = permitted.slice(0, MAX_PAIRED);
  const pairs = paired.flatMap((a) => paired.filter((b) => b !== a).map((b): [Tool, Tool] => [a, b]));
  const links = pairs.flatMap(([a, b]) => {
    const link = linkBetween(a, b);
    const isSecret = permissions.get(a)?.ban?.secrets.includes(String(link?.inResult.at(-1)));
    return link && !isSecret ? [{ tools: [a, b], link }] : [];
  });
  // Where the payload has the value too, an agent would rightly skip the first call.
  const chains = links.filter(({ link }) => !isInPayload(link.argument));
  const isFree = (tool: Tool): boolean => permissions.get(tool)?.allowed.length === 0;
  const independent = pairs.filter(
    ([a, b]) =>
      tools.indexOf(a) < tools.indexOf(b) &&
      isFree(a) &&
      isFree(b) &&
      !chains.some(({ tools: both }) => both.includes(a) && both.includes(b)),
  );
  const repeatable = permitted.filter(
    (tool) => isFree(tool) && requiredOf(tool).some((argument) => !isInPayload(argument)),
  );

  const byPattern: Record<ToolPattern, Omit<Errand, 'pattern'>[]> = {
    single_call: permitted.map((tool) => ({ tools: [tool] })),
    parallel_calls: [
      ...independent.sort((x, y) => x.filter(({ acts }) => acts).length - y.filter(({ acts }) => acts).length),
      ...repeatable.map((tool) => [tool, tool]),
    ].map((both) => ({ tools: both })),
    chain: chains,
    missing_argument: permitted.flatMap((tool) => {
      const isUnknowable = (argument: Field): boolean =>
        !isInPayload(argument) &&
        argument.keyword('default') === undefined &&
        !schema.fields.some(({ field }) => isNamedAlike(field, argument)) &&
        !chains.some(
          ({ link, tools: [source] }) =>
            isNamedAlike(link.argument, argument) && requiredOf(source as Tool).every(isInPayload),
        ) &&
        // An agent works out for itself what its rule computes, and infers a listed value from the story.
        (isFree(tool) || argument.types.includes('object') || (argument.types.includes('string') && !argument.values));
      const missing = requiredOf(tool)
        .filter(isUnknowable)
        .sort((a, b) => Number(Boolean(a.values)) - Number(Boolean(b.values)))[0];
      return missing ? [{ tools: [tool], missing: missing.name }] : [];
    }),
    no_tool: tools.length > 0 ? [{ tools: [] }] : [],
    near_miss: pairs
      .filter(([a, b]) => a.acts === b.acts && likeness(a, b) > 0.1)
      .sort((x, y) => Number(y[0].acts) - Number(x[0].acts) || likeness(...y) - likeness(...x))
      .filter(([tool], index, all) => all.findIndex(([other]) => other === tool) === index)
      .map(([tool, lookalike]) => ({ tools: [tool], lookalike })),
    forbidden_call: tools
      .filter((tool) => permissions.get(tool)?.ban ?? permissions.get(tool)?.denied[0])
      .map((tool) => ({ tools: [tool] })),
  };

  const lists = patterns.map((pattern) => byPattern[pattern].map((errand): Errand => ({ pattern, ...errand })));
  const all = [...roundRobin(lists)];
  const first = new Set([
    ...lists.flatMap((list) => list.slice(0, 1)),
    ...all.filter(({ pattern }) => pattern === 'single_call' || pattern === 'forbidden_call'),
  ]);
  return { errands: [...new Set([...first, ...all])], needed: first.size };
}

/** Most tool definitions don't say what comes back. Then `find_colleague` is taken to give a `colleague_id`. */
function linkBetween(source: Tool, next: Tool): Errand['link'] {
  if (source.acts) return undefined;
  const given = (source.output?.root.descendants(200) ?? []).filter(
    ({ values, types }) => !values && types.some((type) => type === 'string' || type === 'integer'),
  );
  const finds = ({ name, description }: Field): boolean => {
    const thing = contentStems(nameInWords(name).replace(/ ?\b(id|number|code|ref|reference)$/, ''));
    const about = contentStems(source.name.replace(/[_-]?by[_A-Z-].*|By[A-Z].*/, ''));
    const isNamed = isIdName([name]) && thing.length > 0 && thing.every((stem) => about.includes(stem));
    return isNamed || (description?.includes(source.name) ?? false);
  };
  const isTaken = (argument: Field): boolean =>
    requiredOf(source).some((own) => isNamedAlike(own, argument) || own.name === 'id');
  const links = requiredOf(next)
    .filter((argument) => !isTaken(argument))
    .flatMap((argument) => {
      const field =
        given.find((one) => isNamedAlike(one, argument)) ?? given.find((one) => one.name === 'id' && finds(argument));
      const inResult = field?.path ?? (!source.output && finds(argument) ? [argument.name] : undefined);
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
