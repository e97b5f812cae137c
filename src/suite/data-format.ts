import { z } from 'zod';

const text = z.string().trim().min(1, 'must not be empty');
const table = z.union([text, z.number()]).transform(String).optional();

const join = z.strictObject({
  file: text.optional().describe('The default is the same file.'),
  table: table.describe('The other table.'),
  by: text.describe('The column that holds the id, or a list of ids.'),
  key: text
    .optional()
    .describe("The other table's column of ids. The default is its keys, or a column named as `by` is."),
  many: z.boolean().optional().describe('Gives a list of every record with the id.'),
});

/** One entry of a suite's `data`. */
export const dataFormat = z.strictObject({
  file: text,
  table: table.describe('A key of a JSON file, or a sheet of a workbook, where the file holds several tables.'),
  join: z
    .record(z.string(), join)
    .optional()
    .describe('Records of other tables, each under a name that `bind` can use.'),
  bind: z
    .record(z.string(), text)
    .describe('For each field or fact, its column. `$record` is the whole record, and `$key` its key.'),
});

export type DataEntry = z.output<typeof dataFormat>;
