import { roundRobin, take } from '../../../base/lists.js';
import type { Sketch } from '../../../base/sketch.js';
import { nameOf } from '../../../schema/scene.js';
import type { Suite } from '../../../suite/suite.js';
import type { KeyedBrief } from '../../case-ids.js';
import type { PlanRequest } from '../../generator.js';
import type { ReadingPattern } from '../labels.js';
import { accuracySettings } from '../settings.js';
import { answerPathOf } from './answer-path.js';
import { type ClassificationTask, classificationBriefs, sortingOf } from './classifications.js';
import { type ExtractionTask, extractionBriefs, placeholdersIn } from './extractions.js';

/** A text that the agent is to read an answer from. */
export type ReadingTask = ExtractionTask | ClassificationTask;

export interface Readings {
  /** The first so many, or by default enough to try every label plainly and by a near miss. */
  briefs(count?: number): KeyedBrief<ReadingTask>[];
  templateWarnings: string[];
}

const RECORDS_BY_DEFAULT = 12;

export function planReadings(
  suite: Suite,
  neutral: Sketch[],
  patterns: ReadingPattern[],
  { seed, isByTemplates }: PlanRequest,
): Readings {
  const { extract = [], classify = [] } = accuracySettings(suite);
  const record = patterns.includes('extraction') ? extract.map((name) => answerPathOf(suite, name, 'extract')) : [];
  const sortings = patterns.includes('classification')
    ? classify.map((setting, index) => sortingOf(suite, setting, `classify[${index}]`))
    : [];
  const briefs: Readings['briefs'] = (count) => {
    const records = record.length > 0 ? extractionBriefs(suite, record, neutral, seed) : [];
    const texts = sortings.map((sorting) => classificationBriefs(sorting, neutral, isByTemplates));
    if (count !== undefined) return take(roundRobin<KeyedBrief<ReadingTask>>([records, ...texts]), count);
    const firstRounds = texts.flatMap((own, at) => take(own, 2 * (sortings[at]?.categories.length ?? 0)));
    return [...take(records, RECORDS_BY_DEFAULT), ...firstRounds];
  };
  const vague = placeholdersIn(suite.rulebook.schema, record);
  const templateWarnings = [
    vague.length > 0 &&
      `Nothing shows what ${vague.join(', ')} should hold, so that text is a placeholder. Add "examples" in the schema, or name a model.`,
    ...sortings.map(({ path, categories }) => {
      const bare = categories.filter(({ samples }) => samples.length === 0).map(({ value }) => value);
      return (
        bare.length > 0 &&
        `There is no case in which ${nameOf(path)} is ${bare.join(', ')}: give those labels "samples", or name a model.`
      );
    }),
  ];
  return { briefs, templateWarnings: templateWarnings.filter((warning) => typeof warning === 'string') };
}
