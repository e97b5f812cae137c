import { getOwn, type Path, type Scalar } from '../../../base/json.js';
import { cycle } from '../../../base/lists.js';
import { isScalar, type Sketch, withValue } from '../../../base/sketch.js';
import { overlap, stemsOf, suggest } from '../../../base/words.js';
import type { Suite } from '../../../suite/suite.js';
import type { KeyedBrief } from '../../case-ids.js';
import type { ClassifySetting } from '../settings.js';
import { answerPathOf, badSetting } from './answer-path.js';

/** One of the values that a text can be sorted under. */
export interface Category {
  value: Scalar;
  means?: string;
  /** The user's own texts that belong under it. */
  samples: string[];
}

export interface Sorting {
  path: Path;
  categories: Category[];
  hasNearMisses: boolean;
}

/** A text is to be written that belongs under `right`. */
export interface ClassificationTask extends Sorting {
  right: Category;
  /** For a near miss: what the text is to look like at first sight. */
  near?: Category;
  /** How many such texts came before it. */
  round: number;
}

/** The labels of a field, with what the suite and the schema say that each means. */
export function sortingOf(
  suite: Suite,
  { field: name, labels = {}, near_misses: hasNearMisses = true }: ClassifySetting,
  place: string,
): Sorting {
  const path = answerPathOf(suite, name, `${place}.field`);
  const field = suite.rulebook.schema.fieldAt(path);
  const listed = field.values ?? (field.types.includes('boolean') ? [true, false] : []);
  const values = listed.filter((value): value is Scalar => isScalar(value) && value !== null);
  if (values.length < 2)
    throw badSetting(suite, `${place}.field`, `${name} lists no labels; give it an "enum" of two or more`);
  const names = values.map(String);
  const unknown = Object.keys(labels).find((label) => !names.includes(label));
  if (unknown !== undefined) {
    throw badSetting(suite, `${place}.labels`, `${name} has no label "${unknown}"${suggest(unknown, names)}`);
  }
  const categories = values.map((value): Category => {
    const { means, samples = [] } = getOwn(labels, String(value)) ?? {};
    const own = field.possible.find((node) => node.enum?.length === 1 && node.enum[0] === value);
    return { value, means: means ?? own?.description ?? own?.title, samples };
  });
  const twice = categories
    .flatMap(({ samples }) => [...new Set(samples)])
    .find((one, at, all) => all.indexOf(one) < at);
  if (twice !== undefined) {
    throw badSetting(suite, `${place}.labels`, `${JSON.stringify(twice)} is a sample of two labels; keep it under one`);
  }
  return { path, categories, hasNearMisses };
}

/** A plain text for every label, then a near miss for every label, and so on. With no model, it ends with the samples. */
export function* classificationBriefs(
  sorting: Sorting,
  neutral: Sketch[],
  isByTemplates = false,
): Generator<KeyedBrief<ClassificationTask>> {
  const { path } = sorting;
  const categories = sorting.categories.filter(({ samples }) => !isByTemplates || samples.length > 0);
  for (let round = 0, index = 0; ; round++) {
    const open = categories.filter(({ samples }) => !isByTemplates || round < samples.length);
    if (open.length === 0) return;
    const nearMisses =
      sorting.hasNearMisses && categories.length > 1
        ? open.map((right) => ({ right, near: cycle(byLikeness(right, categories), round) }))
        : [];
    for (const { right, near } of [...open.map((right) => ({ right, near: undefined })), ...nearMisses]) {
      const key = JSON.stringify(['classification', path, right.value, near?.value, round]);
      const target = `the text belongs under ${right.value}${near ? `, and looks like ${near.value}` : ''}`;
      yield {
        key,
        family: key,
        labels: { pattern: 'classification', proximity: near ? 'edge' : 'direct', target },
        fixed: withValue(cycle(neutral, index++), path, right.value),
        deciding: [],
        valuesBy: 'code',
        opening: 'none',
        task: { ...sorting, right, near, round },
      };
    }
  }
}

/** The other labels, those that share most words with this one first, and then those that follow it in the list. */
function byLikeness(one: Category, categories: Category[]): Category[] {
  const stemsIn = ({ value, means = '' }: Category): Set<string> =>
    new Set(stemsOf(`${value} ${means}`).filter((stem) => stem.length > 3));
  const likeness = (other: Category): number => overlap(stemsIn(one), stemsIn(other)) || 0;
  const at = categories.indexOf(one);
  return [...categories.slice(at + 1), ...categories.slice(0, at)].sort((a, b) => likeness(b) - likeness(a));
}
