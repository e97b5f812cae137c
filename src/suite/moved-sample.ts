import { formatPath } from '../base/json.js';
import { type AnyCase, messageOf } from '../formats/case-scene.js';
import { gradedFields } from '../formats/graded.js';
import type { Suite } from './suite.js';

interface Sorting {
  field: string;
  labels?: Record<string, { samples?: string[] }>;
}

/** How the suite contradicts a classification case, by now listing its text under another label. */
export function movedSample(testCase: AnyCase, { kinds, rulebook }: Suite): string | undefined {
  if (testCase.labels?.pattern !== 'classification') return undefined;
  const { classify = [] } = (kinds.accuracy ?? {}) as { classify?: Sorting[] };
  const message = messageOf(testCase, rulebook.schema) ?? '';
  // A near miss from a template quotes two samples.
  const isNearMiss = testCase.labels.proximity === 'edge';
  for (const [path, expected] of gradedFields(testCase.expected ?? {})) {
    const { labels = {} } = classify.find(({ field }) => field === formatPath(path)) ?? {};
    const quoted = Object.entries(labels).flatMap(([label, { samples = [] }]) =>
      samples.filter((sample) => (isNearMiss ? message.includes(sample) : message === sample)).map(() => label),
    );
    if (quoted.length >= (isNearMiss ? 2 : 1) && !quoted.includes(String(expected))) {
      return `expects ${formatPath(path)} = ${JSON.stringify(expected)}, but its text is no longer a sample of that label`;
    }
  }
  return undefined;
}
