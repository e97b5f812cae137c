import type { Exporter } from './exporter.js';

export const jsonl: Exporter = {
  omissions: [],
  write: (cases) => ({
    files: [{ part: 'cases', extension: 'jsonl', text: cases.map((one) => `${JSON.stringify(one)}\n`).join('') }],
    notes: [],
  }),
};
