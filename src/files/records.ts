import type { Json } from '../base/json.js';

export interface FileRecord {
  value: Json;
  /** `orders.csv:12` */
  place: string;
  /** Where records are kept by their ids. */
  key?: string;
}

/** One table of a file. */
export interface Records {
  records: FileRecord[];
  /** Its file is CSV or a workbook, where an empty cell is no value. */
  hasCells?: boolean;
  /** The file gives cause to think that `2.500` may be 2500. */
  doubtsPoint?: boolean;
  /** What was left out or changed. */
  warnings: string[];
}

export interface RecordsRequest {
  /** The names that the caller will read. They tell a header from a title, and the right sheet from the rest. */
  columns: readonly string[];
  /** A sheet's name, or a dotted path in JSON. */
  table?: string;
  /** The records are to be looked up and chosen from, so they may be keyed, and their ids keep every digit. */
  isData?: boolean;
}
