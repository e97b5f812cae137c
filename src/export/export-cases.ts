import type { Case } from '../core/case.js';
import { CasewrightError } from '../core/errors.js';
import { getOwn } from '../core/json.js';
import { suggest } from '../core/words.js';
import type { Suite } from '../suite/suite.js';
import { toCsv, toGaltea } from './csv.js';
import { toDeepEval } from './deepeval.js';
import type { Exported, Exporter } from './exporter.js';
import { toPromptfoo } from './promptfoo.js';
import { toRagas } from './ragas.js';

const EXPORTERS: Record<string, Exporter> = {
  promptfoo: toPromptfoo,
  deepeval: toDeepEval,
  ragas: toRagas,
  galtea: toGaltea,
  csv: toCsv,
  jsonl: (cases) => ({
    files: [{ part: 'cases', extension: 'jsonl', text: cases.map((one) => `${JSON.stringify(one)}\n`).join('') }],
    notes: [],
  }),
};

export const FORMATS = Object.keys(EXPORTERS);

export function exportCases(format: string, cases: Case[], suite: Suite): Exported {
  const exporter = getOwn(EXPORTERS, format);
  if (!exporter) throw new CasewrightError('option_invalid', `unknown format "${format}"${suggest(format, FORMATS)}`);
  return exporter(cases, suite);
}
