import { CasewrightError } from '../base/errors.js';
import { isObject } from '../base/json.js';
import { suggest } from '../base/words.js';
import { columnKey, readRecords } from '../files/read-records.js';

/** A story tells what happens. A message is the user's own words, and is copied into the payload unchanged. */
export interface StoryInput {
  id?: string;
  story?: string;
  message?: string;
}

const COLUMNS = ['id', 'story', 'message'] as const;
const MAX_STORY_LENGTH = 50_000;

/** Checks one entry of `stories`, or one record of a file. A bare string stays one. */
export function toStory(value: unknown, place: string): string | StoryInput {
  const invalid = (fault: string): CasewrightError => new CasewrightError('file_invalid', `${place}: ${fault}`);
  const story: StoryInput = typeof value === 'string' ? { story: value } : {};
  for (const [key, cell] of Object.entries(isObject(value) ? value : {})) {
    const column = COLUMNS.find((name) => name === columnKey(key));
    if (column === undefined || cell === undefined || cell === null || cell === '') continue;
    if (typeof cell === 'object') throw invalid(`"${key}" must be text`);
    if (Number.isInteger(cell) && !Number.isSafeInteger(cell)) {
      throw invalid(`"${key}" has more digits than a number holds; put it in quotes`);
    }
    story[column] = String(cell);
  }
  const text = [story.story, story.message].join('');
  if (text.length > MAX_STORY_LENGTH) {
    throw invalid(`longer than the limit of ${MAX_STORY_LENGTH} characters; shorten it`);
  }
  if (text.trim() !== '') return typeof value === 'string' ? value : story;
  const other = Object.keys(isObject(value) ? value : {}).find(
    (key) => !COLUMNS.some((name) => name === columnKey(key)),
  );
  throw invalid(
    `no story and no message; give one of them${other === undefined ? '' : `. The key "${other}" is not read${suggest(other, COLUMNS)}`}`,
  );
}

export function readStories(file: string): (string | StoryInput)[] {
  const records = readRecords(file, COLUMNS);
  if (records.length === 0) throw new CasewrightError('file_invalid', `${file}: no stories; write one a line`);
  return records.map(({ value, place }) => toStory(value, place));
}
