import { type Path, startsWithPath } from '../../base/json.js';
import { humanize } from '../../base/words.js';
import { INTERNAL_ID_NAME } from '../../languages/packs/en/field-names.js';
import { contentStems } from '../../languages/word-lists.js';
import { isIdName } from '../../schema/plausible-text.js';
import type { SceneField, SceneSchema } from '../../schema/scene.js';
import type { OwnAnswer } from '../../suite/customer-format.js';
import type { Suite } from '../../suite/suite.js';

/** A field whose value the customer knows. */
export interface KnownField {
  /** A scene path. */
  path: Path;
  /** The field in words: "order total". */
  label: string;
  description?: string;
  /** The names that it may have for a value, if they are listed. They are said as words. */
  choices?: string[];
}

/** All that a customer who reacts needs of a suite, as JSON. */
export interface CustomerSettings {
  language: string;
  /** The scene path of the field that sets a case's language. */
  localePath?: Path;
  known: KnownField[];
  /** The stems of the names and listed values of what the rules read. A model may not bring them up by itself. */
  ruleStems: string[];
  answers: OwnAnswer[];
}

export function customerSettingsOf({ rulebook, language, answers }: Suite): CustomerSettings {
  const { schema } = rulebook;
  const read = rulebook.pathsRead.map((path) => schema.fieldAt(path));
  const words = read.flatMap(({ name, values = [] }) => [name, ...values.filter((one) => typeof one === 'string')]);
  return {
    language,
    localePath: schema.localePath,
    known: schema.fields
      .filter((one) => isKnown(one, schema))
      .map(({ path, field }) => ({
        path,
        label: labelOf(path),
        description: field.description,
        choices: field.values?.filter((one) => typeof one === 'string'),
      })),
    ruleStems: [...new Set(contentStems(words.join(' ')))],
    answers,
  };
}

/** What the customer sent or was told, and their own ids. The rest of what is on record they can't see. */
function isKnown({ path, field }: SceneField, schema: SceneSchema): boolean {
  const isValue = field.keys.length === 0 && path.every((key) => typeof key === 'string');
  const isAmbient = path.at(-1) === 'now' || (schema.localePath && startsWithPath(path, schema.localePath));
  if (!isValue || isAmbient || field.is('ground-truth') || schema.isPlumbing(path)) return false;
  if (field.is('told')) return true;
  if (path[0] !== 'payload') return false;
  return isIdName(path) ? !INTERNAL_ID_NAME.test(labelOf(path)) : !field.is('trusted');
}

function labelOf(path: Path): string {
  const [inner = '', outer = ''] = path
    .slice(1)
    .map((key) => humanize(String(key)))
    .reverse();
  return inner.startsWith(outer) ? inner : `${outer} ${inner}`;
}
