import { messageOf } from '../formats/case-scene.js';
import { CSV_COLUMNS, OWN_KEYS_COLUMN } from '../formats/case-table.js';
import { csvOf } from './csv-text.js';
import type { Exporter } from './exporter.js';

const USUAL_KEYS: string[] = ['version', ...CSV_COLUMNS.filter((column) => column !== 'message')];

/** It loses nothing, and `run`, `check` and `export` read it back. */
export const csv: Exporter = {
  omissions: [],
  write(cases, { rulebook }) {
    const rows = cases.map((one) => {
      const own = Object.entries(one).filter(([key]) => !USUAL_KEYS.includes(key));
      return {
        ...one,
        input: JSON.stringify(one.input),
        message: messageOf(one, rulebook.schema),
        [OWN_KEYS_COLUMN]: own.length > 0 ? Object.fromEntries(own) : undefined,
      };
    });
    const columns = rows.some((row) => row[OWN_KEYS_COLUMN]) ? [...CSV_COLUMNS, OWN_KEYS_COLUMN] : CSV_COLUMNS;
    // Without the mark, Excel reads UTF-8 as its own code page.
    return { files: [{ part: 'cases', extension: 'csv', text: `\ufeff${csvOf(rows, columns)}` }], notes: [] };
  },
};
