import type { Path, Scalar } from '../base/json.js';
import { isScalar } from '../base/sketch.js';
import type { Brief, BriefSpec } from '../populate/brief.js';
import type { Rulebook } from '../rules/language/rulebook.js';
import { decidingFieldsOf } from './behavior/deciding-fields.js';
import { type Outline, spread } from './behavior/spread.js';
import { textBriefs } from './behavior/text-briefs.js';

/** Briefs for payloads with no story behind them, spread over the spec if there is one. */
export async function freshBriefs(
  rulebook: Rulebook,
  spec: BriefSpec | undefined,
  count: number,
  seed: number,
): Promise<Brief[]> {
  const { schema } = rulebook;
  const plain = schema.fields.filter(
    ({ path, field }) =>
      path.length === 2 && path !== schema.localePath && field.isRequired && !field.is('ground-truth'),
  );
  const listed = plain.find(({ field }) => (field.values?.length ?? 0) > 1 && !field.selectsBranch);
  // Left alone, a model picks the same listed value every time.
  const rotated = (index: number): [Path, Scalar][] => {
    const value = listed?.field.values?.[index % listed.field.values.length];
    return listed && isScalar(value) ? [[listed.path, value]] : [];
  };
  const outlines = spec
    ? spread(decidingFieldsOf(schema, spec.text), count, ['direct', 'direct', 'edge'])
    : Array.from({ length: count }, (_, index): Outline => ({ proximity: 'direct', values: rotated(index) }));
  const stated = plain
    .filter(({ field }) => field.values ?? field.types.some((type) => type === 'integer' || type === 'number'))
    .slice(0, 5);
  const briefs = await textBriefs(rulebook, spec, outlines, seed);
  return briefs.map(({ key: _, ...brief }, index) => ({
    ...brief,
    id: `p-${index + 1}`,
    kind: 'populated',
    labels: {},
    opening: 'message_if_field',
    deciding: brief.deciding.length > 0 ? brief.deciding : stated.map(({ path }) => path),
  }));
}
