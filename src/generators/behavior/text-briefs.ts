import { type Path, startsWithPath } from '../../base/json.js';
import { stemsOf } from '../../base/words.js';
import type { Brief, BriefSpec } from '../../populate/brief.js';
import { settleWishes } from '../../rules/coverage/settle.js';
import { pathsReadBy } from '../../rules/language/expression.js';
import type { Rulebook } from '../../rules/language/rulebook.js';
import { nameOf } from '../../schema/scene.js';
import type { KeyedBrief } from '../case-ids.js';
import { guessAnswerPaths } from '../guesses.js';
import { decidingFieldsOf } from './deciding-fields.js';
import type { Outline } from './spread.js';

/** A spec whose answers a model works out. Those that some rule computes are left to that rule. */
export function judgedSpec(
  rulebook: Rulebook,
  spec: Pick<BriefSpec, 'id' | 'text' | 'hash'>,
  isOnlySpec: boolean,
): BriefSpec {
  const isRuled = (path: Path): boolean =>
    rulebook.rules.some(({ outputs }) => outputs.some((output) => startsWithPath(output.path, path)));
  const stems = stemsOf(spec.text);
  const answers = guessAnswerPaths(rulebook.schema, spec.text)
    .filter((path) => !isRuled(path))
    .map((path) => ({
      path,
      mayBeUndecided: !isOnlySpec && !stemsOf(nameOf(path)).some((word) => stems.includes(word)),
    }));
  return { id: spec.id, text: spec.text, hash: spec.hash, hasRule: false, answers };
}

export async function textBriefs(
  rulebook: Rulebook,
  spec: BriefSpec | undefined,
  outlines: Outline[],
  seed: number,
): Promise<KeyedBrief[]> {
  const keys = outlines.map((_, index) => `${spec?.id ?? ''} slot ${index}`);
  const settled = await settleWishes(
    rulebook,
    outlines.map(({ values }, index) => ({ seed: `${seed} ${keys[index]}`, values })),
  );
  const { scope, deciding } = decidingFieldsOf(rulebook.schema, spec?.text ?? '');
  const paths = [...(scope ? [scope] : []), ...deciding].map(({ path }) => path);
  return outlines.map(({ proximity, values, ...angle }, index) => ({
    ...angle,
    key: keys[index] as string,
    family: keys[index] as string,
    labels: { proximity },
    spec,
    fixed: settled[index],
    ...(spec && !spec.hasRule && proximity !== 'tangential' && looseIn(rulebook, values)),
    deciding: proximity === 'tangential' ? values.map(([path]) => path) : paths,
    valuesBy: 'model',
    opening: 'story',
  }));
}

/** The solver knows nothing of the spec's limits, so the values that it finds for `assume` are far from them. */
function looseIn({ assumptions, tables }: Rulebook, wished: Outline['values']): Pick<Brief, 'loose'> {
  const held = [...wished.map(([path]) => path), ...tables.flatMap(({ paths }) => paths)];
  const wholeLists = pathsReadBy(assumptions).map((path) => (path.includes(0) ? path.slice(0, path.indexOf(0)) : path));
  const loose = wholeLists.filter(
    (path) => !held.some((one) => startsWithPath(one, path) || startsWithPath(path, one)),
  );
  return loose.length > 0 ? { loose } : {};
}
