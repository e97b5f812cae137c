import { CasewrightError } from '../../base/errors.js';
import { type JsonObject, jsonEqual, setOwn } from '../../base/json.js';
import { suggest } from '../../base/words.js';
import { isTable, readSheets } from '../../files/read-sheets.js';
import { MEGABYTE } from '../../files/read-text.js';
import { columnKey, findHeader, type Sheet, type SheetRow } from '../../files/sheet.js';
import { type Example, meaningIn, type OpenQuestion } from '../../rules/language/example.js';
import { Misspelt, Spelling } from '../../schema/read-cell.js';
import { misfitsIn } from '../../suite/examples.js';
import type { Suite } from '../../suite/suite.js';
import { answerLines, factLines, type RowAnswer } from './plain-row.js';
import { isAlike, kindOf, readAnswer, yesOrNo } from './read-answer.js';
import {
  isAsWritten,
  keyIn,
  REVIEW_COLUMNS,
  type ReviewCells,
  type ReviewColumn,
  type RowKey,
} from './sheet-format.js';
import { PROSE } from './sheet-rows.js';

const MAX_SHEET_BYTES = 50 * MEGABYTE;
const NEEDED: ReviewColumn[] = ['facts', 'answer', 'verdict', 'correction', 'comment', 'key'];

/** A row of a review sheet as it came back. */
export interface ReturnedRow {
  /** `review.xlsx, row 12` */
  place: string;
  cells: ReviewCells;
  spelling: Spelling;
  /** A column of the reviewer's own has something in it. */
  hasMore: boolean;
}

/** What a reviewer made of a row. */
export interface Mark {
  spec: string;
  example?: Example;
  /** They agree with the row's answer. With an example, and without this, they corrected it. */
  isConfirmed: boolean;
  /** What they said that no example can hold. */
  remark?: OpenQuestion;
}

/** The rows of every tab that has the sheet's columns, in any order and among any others. */
export function returnedRows(file: string): ReturnedRow[] {
  if (!isTable(file)) throw new CasewrightError('file_invalid', `${file}: save the review sheet as .xlsx or .csv`);
  const titles = Object.values(REVIEW_COLUMNS).map(({ title }) => title);
  const tabs = readSheets(file, MAX_SHEET_BYTES, titles).filter(({ rows }) => findHeader(rows, titles).hits >= 3);
  if (tabs.length === 0) {
    throw new CasewrightError('file_invalid', `${file}: not a review sheet; write one with "casewright review"`);
  }
  return tabs.flatMap((tab) => rowsOf(tab, titles, tabs.length > 1 ? `${file}, ${tab.name}` : file));
}

function rowsOf({ rows, delimiter }: Sheet, titles: string[], name: string): ReturnedRow[] {
  const { index } = findHeader(rows, titles);
  const header = (rows[index] as SheetRow).cells.map(columnKey);
  const columns = Object.entries(REVIEW_COLUMNS).map(([column, { title }]): [string, number] => {
    const at = header.indexOf(columnKey(title));
    if (at >= 0 || !NEEDED.includes(column as ReviewColumn)) return [column, at];
    throw new CasewrightError('file_invalid', `${name}: the column "${title}" is missing; restore it, with that title`);
  });
  const spelling = new Spelling(() => [], delimiter === ';');
  // A cell with several lines is one row on the screen, so a text file's rows are counted, and not its lines.
  return rows.slice(index + 1).map((row, offset) => ({
    place: `${name}, row ${delimiter === undefined ? row.line : index + offset + 2}`,
    cells: Object.fromEntries(columns.map(([column, at]) => [column, typedIn(row, at)])) as ReviewCells,
    spelling,
    hasMore: row.cells.some((cell, index) => cell !== '' && !columns.some(([, at]) => at === index)),
  }));
}

/** A workbook's number is taken by its value, since its cell may show it rounded. A percentage could mean 15 or 0.15. */
function typedIn({ cells, values }: SheetRow, at: number): string {
  const [shown = '', value] = [cells[at], values?.[at]];
  if (typeof value === 'string' && /^\d{4}-\d\d-\d\d/.test(value)) return value;
  return typeof value === 'number' && !shown.includes('%') ? String(value) : shown;
}

export function isMarked({ cells }: ReturnedRow): boolean {
  const key = keyIn(cells.key);
  if (cells.verdict || cells.correction || cells.comment) return true;
  if (!key) return Boolean(cells.facts || cells.answer);
  return !isAsWritten(cells.answer, answerLines(key).join('')) || !isAsWritten(cells.facts, factLines(key).join(''));
}

const refusal = (fault: string): CasewrightError => new CasewrightError('file_invalid', fault);

/** It throws where the row does not have one clear meaning. */
export function markIn(row: ReturnedRow, suite: Suite): Mark {
  const { verdict, correction, comment, answer } = row.cells;
  const key = soundKey(row.cells, suite);
  const isRight = verdict ? yesOrNo(verdict) : undefined;
  if (verdict && isRight === undefined) throw refusal(`"right?" holds ${JSON.stringify(verdict)}; write yes or no`);

  // People also write over the answer itself.
  const shown = answerLines(key);
  const isEdited = !isAsWritten(answer, shown.join(''));
  const edits = linesOf(isEdited ? answer : '').filter((line) => !shown.some((one) => isAsWritten(line, one)));
  if (isEdited && edits.length === 0 && !correction) {
    throw refusal('a part of its answer was deleted; write what is right under "correct answer"');
  }
  const typed = [...edits, ...linesOf(correction)];
  const isProse = key.answers.every(({ name }) => name === PROSE);
  const changes = isProse ? {} : changesIn(typed, key, row, suite);
  const isCorrection = Object.keys(changes).length > 0;
  if (isRight && isCorrection && edits.length === 0)
    throw refusal('it is marked as right, and also corrected; clear one of them');

  const isConfirmed = !isCorrection && (isRight ?? (typed.length > 0 && !isProse));
  const expect = isConfirmed ? lastingAnswers(key) : changes;
  const gone = Object.keys(expect).find((name) => {
    const rule = suite.rulebook.ruleOf(key.spec);
    return rule && !meaningIn(rule, name);
  });
  if (gone !== undefined) throw refusal(`the rule no longer has the result "${gone}"; write a new sheet`);
  const isDisputed = isRight === false && !isCorrection;
  const said = [isDisputed && 'It is wrong.', ...(isProse ? typed : []), comment].filter(Boolean);
  const question = `A reviewer says of "${shown.join('; ')}", given ${factLines(key).join('; ') || 'any case'}: ${said.join(' ')}`;
  return {
    spec: key.spec,
    isConfirmed,
    example: Object.keys(expect).length > 0 ? { given: key.given, expect } : undefined,
    remark: said.length > 0 ? { question, ...(isDisputed && { given: key.given, disputed: true }) } : undefined,
  };
}

function soundKey(cells: ReviewCells, { specs, rulebook }: Suite): RowKey {
  const key = keyIn(cells.key);
  if (!key)
    throw refusal('it has no key, so it was added by hand or its last cell was changed; add it to "examples" yourself');
  if (!isAsWritten(cells.facts, factLines(key).join(''))) {
    throw refusal('its facts were changed, or sorted apart from the other columns; restore them, and use "comment"');
  }
  if (!specs.some(({ id }) => id === key.spec)) throw refusal(`the suite no longer has the spec "${key.spec}"`);
  const [misfit] = misfitsIn(key.given, rulebook.schema);
  if (misfit) throw refusal(`its facts no longer fit the suite (${misfit[0].join('.')}: ${misfit[1]})`);
  return key;
}

const linesOf = (text: string): string[] =>
  text
    .split(/[\r\n]+|;\s*(?=[^;:"]+:\s)/)
    .map((line) => line.trim())
    .filter(Boolean);

/** A result that is known by its place in a list would bind the order in which a later rule is written. */
function lastingAnswers({ answers }: RowKey): JsonObject {
  const lasting = answers.filter(
    ({ name, value }) => value !== undefined && name !== PROSE && !/says\[\d+]| #\d/.test(name),
  );
  return Object.fromEntries(lasting.map(({ name, value }) => [name, value ?? null]));
}

/** A line is `label: value`, or a value alone where only one of the row's answers could have it. */
function changesIn(lines: string[], key: RowKey, { spelling }: ReturnedRow, { rulebook }: Suite): JsonObject {
  const rule = rulebook.ruleOf(key.spec);
  const answers = key.answers.filter(({ name }) => name !== PROSE);
  const shown = answers.filter(({ value }) => value !== undefined);
  const takesAlone = (answer: RowAnswer, text: string): boolean => {
    const kind = kindOf(answer, rule, rulebook);
    const isFree = ['string', 'list', 'any'].includes(kind.type) && !kind.known.some((one) => isAlike(one, text));
    return !isFree && !(readAnswer(text, kind, spelling) instanceof Misspelt);
  };
  const changes: JsonObject = {};
  for (const line of lines) {
    const [, label = '', rest = ''] = /^(.*?)\s*[:=：]\s*(.*)$/s.exec(line) ?? [];
    const named = answers.find((one) =>
      [one.label, one.name].some((own) => isAlike(own, label) || isAsWritten(label, own)),
    );
    const text = named ? rest : line;
    const [answer, other] = named ? [named] : shown.filter((one) => shown.length === 1 || takesAlone(one, text));
    if (!answer || other || (!named && /^[^\d"]*[:：]\s/.test(line))) {
      const labels = answers.map((one) => one.label);
      const takers = shown.filter((one) => takesAlone(one, text));
      const ways = (takers.length > 0 ? takers : shown).map((one) => `"${one.label}: ${text}"`);
      const fix = label ? suggest(label, labels) : `; write it as ${ways.join(' or ')}`;
      throw refusal(`${JSON.stringify(line)} does not say which answer it corrects${fix}`);
    }
    const value = text
      ? readAnswer(text, kindOf(answer, rule, rulebook), spelling)
      : new Misspelt('which is empty; write a value');
    if (value instanceof Misspelt) throw refusal(`${answer.label} is given as ${JSON.stringify(text)}, ${value.fault}`);
    if (Object.hasOwn(changes, answer.name) && !jsonEqual(changes[answer.name], value)) {
      throw refusal(`${answer.label} is corrected in two ways; keep one`);
    }
    if (!jsonEqual(value, answer.value)) setOwn(changes, answer.name, value);
  }
  return changes;
}
