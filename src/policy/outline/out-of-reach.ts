import { startsWithPath } from '../../base/json.js';
import { nameOf } from '../../schema/scene.js';
import type { Suite } from '../../suite/suite.js';

/** The facts that neither the customer tells nor a served tool returns. A rule that read one would fail a right agent. */
export function factsOutOfReach({ rulebook, tools }: Suite): string[] {
  if (!tools.isServed) return [];
  const served = [...tools.results.values()].flat().flatMap(({ reads }) => reads);
  return rulebook.schema.fields
    .filter(({ path, field }) => path[0] === 'facts' && field.keys.length === 0 && !field.types.includes('array'))
    .filter(({ path, field }) => !field.is('told') && !served.some((read) => startsWithPath(path, read)))
    .map(({ path }) => nameOf(path));
}
