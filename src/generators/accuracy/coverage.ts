import { formatPath, type Json } from '../../base/json.js';
import { plural } from '../../base/words.js';
import { documentName } from '../../documents/corpus.js';
import { documentFiles } from '../../documents/read-blocks.js';
import type { Coverage } from '../../formats/coverage.js';
import { gradedFields } from '../../formats/graded.js';
import { nameOf } from '../../schema/scene.js';
import { countUnder, zeros } from '../counts.js';
import type { CoverageCounter } from '../generator.js';
import { toolboxOf } from '../toolbox.js';
import { DOCUMENT_PATTERNS, TOOL_PATTERNS } from './labels.js';
import { sortingOf } from './readings/classifications.js';
import { accuracySettings } from './settings.js';

export const accuracyCoverage: CoverageCounter<NonNullable<Coverage['accuracy']>> = {
  start(suite) {
    const { documents = [], tools: files, patterns, extract, classify } = accuracySettings(suite);
    const { tools } = toolboxOf(suite, files);
    const possible = [
      ...(documents.length > 0 ? DOCUMENT_PATTERNS : []),
      ...(tools.length > 0 ? TOOL_PATTERNS : []),
      ...(extract?.length ? ['extraction'] : []),
      ...(classify?.length ? ['classification'] : []),
    ];
    const sortings = (patterns ?? possible).includes('classification') ? (classify ?? []) : [];
    const labels = sortings
      .map((setting, index) => sortingOf(suite, setting, `classify[${index}]`))
      .flatMap(({ path, categories }) => categories.map(({ value }) => labelName(nameOf(path), value)));
    return {
      patterns: zeros(patterns ?? possible),
      documents: zeros([...documentFiles(documents, () => {})].map((file) => documentName(file, suite.folder))),
      tools: zeros(tools.map(({ name }) => name)),
      ...(labels.length > 0 && { labels: zeros(labels) }),
    };
  },

  add({ patterns, documents, tools, labels: sorted }, { labels = {}, expected = {} }) {
    const called = expected.tools?.map(({ name }) => name) ?? [];
    countUnder(patterns, labels.pattern);
    countUnder(documents, ...(expected.sources ?? []).map(({ document }) => document));
    if (sorted && labels.pattern === 'classification') {
      countUnder(sorted, ...gradedFields(expected).map(([path, value]) => labelName(formatPath(path), value)));
    }
    countUnder(tools, ...(called.length > 0 ? called : (expected.forbidden_tools ?? [])));
  },

  view({ patterns, documents, tools, labels = {} }) {
    const counts = Object.values(documents);
    const reached = `${counts.filter((count) => count > 0).length} of ${plural(counts.length, 'document')} reached`;
    return {
      summary: counts.length > 0 ? reached : undefined,
      groups: [
        { title: 'accuracy patterns', counts: patterns },
        { title: 'documents', counts: documents, isVerbatim: true },
        { title: 'tools', counts: tools, isVerbatim: true },
        { title: 'labels', counts: labels, isVerbatim: true },
      ],
    };
  },
};

function labelName(field: string, value: Json): string {
  return `${field}: ${value}`;
}
