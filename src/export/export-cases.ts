import { CasewrightError } from '../base/errors.js';
import { getOwn } from '../base/json.js';
import { groupBy } from '../base/lists.js';
import { plural, suggest } from '../base/words.js';
import type { Case } from '../formats/case.js';
import type { Suite } from '../suite/suite.js';
import { csv } from './csv.js';
import { deepeval } from './deepeval.js';
import type { Exported, Exporter } from './exporter.js';
import { galtea } from './galtea.js';
import { jsonl } from './jsonl.js';
import { promptfoo } from './promptfoo.js';
import { ragas } from './ragas.js';

const EXPORTERS: Record<string, Exporter> = { promptfoo, deepeval, ragas, galtea, csv, jsonl };

export const FORMATS = Object.keys(EXPORTERS);

const MAX_IDS = 3;

/** `leftOut` has the ids of the cases that are not in the files, and the first of the notes say why. */
export function exportCases(format: string, cases: Case[], suite: Suite): Exported & { leftOut: string[] } {
  const exporter = getOwn(EXPORTERS, format);
  if (!exporter) throw new CasewrightError('option_invalid', `unknown format "${format}"${suggest(format, FORMATS)}`);
  const byReason = groupBy(cases, (one) => exporter.omissions.find(({ applies }) => applies(one, suite))?.reason);
  const { files, notes } = exporter.write(byReason.get(undefined) ?? [], suite);
  byReason.delete(undefined);
  const reasons = [...byReason].map(([reason, own]) => {
    const ids = [...own.slice(0, MAX_IDS).map(({ id }) => id), ...(own.length > MAX_IDS ? ['...'] : [])];
    return `${plural(own.length, 'case')} left out (${ids.join(', ')}): ${reason}.`;
  });
  return { files, notes: [...reasons, ...notes], leftOut: [...byReason.values()].flat().map(({ id }) => id) };
}
