import { type Path, startsWithPath } from '../../core/json.js';
import { stemsOf } from '../../core/words.js';
import type { BriefSpec } from '../../populate/brief.js';
import type { Rulebook } from '../../rules/rulebook.js';
import { settleWishes } from '../../rules/settle.js';
import { nameOf } from '../../schema/scene.js';
import type { Unnamed } from '../case-ids.js';
import { answerPaths, pivotsOf } from './pivots.js';
import type { Slot } from './spread.js';

/** A spec whose answers a model works out. Those that some rule computes are left to that rule. */
export function judgedSpec(
  rulebook: Rulebook,
  spec: Pick<BriefSpec, 'id' | 'text' | 'hash'>,
  isOnlySpec: boolean,
): BriefSpec {
  const isRuled = (path: Path): boolean =>
    rulebook.rules.some(({ outputs }) => outputs.some((output) => startsWithPath(output.path, path)));
  const stems = stemsOf(spec.text);
  const answers = answerPaths(rulebook.schema, spec.text)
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
  slots: Slot[],
  seed: number,
): Promise<Unnamed[]> {
  const keys = slots.map((_, index) => `${spec?.id ?? ''} slot ${index}`);
  const settled = await settleWishes(
    rulebook,
    slots.map(({ values }, index) => ({ seed: `${seed} ${keys[index]}`, values })),
  );
  const { scope, deciding } = pivotsOf(rulebook.schema, spec?.text ?? '');
  const paths = [...(scope ? [scope] : []), ...deciding].map(({ path }) => path);
  return slots.map(({ proximity, values, ...angle }, index) => ({
    ...angle,
    key: keys[index] as string,
    family: keys[index] as string,
    labels: { proximity },
    spec,
    fixed: settled[index],
    deciding: proximity === 'tangential' ? values.map(([path]) => path) : paths,
    valuesBy: 'model',
  }));
}
