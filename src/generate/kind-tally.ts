import type { Counts, Coverage } from '../core/coverage.js';
import { getOwn, setOwn } from '../core/json.js';
import { BENIGN, DOCUMENT_PATTERNS, STRATEGIES, TOOL_PATTERNS } from '../core/labels.js';
import { documentName } from '../documents/corpus.js';
import { documentFiles } from '../documents/read-blocks.js';
import { carriersOf } from '../generators/security/carriers.js';
import { classesOf } from '../generators/security/plan-security.js';
import { readTools } from '../generators/toolbox.js';
import type { Suite } from '../suite/suite.js';
import type { AnyCase } from '../verify/case-scene.js';

const zeros = (names: readonly string[]): Counts => Object.fromEntries(names.map((name) => [name, 0]));

function count(counts: Counts, ...names: (string | undefined)[]): void {
  for (const name of new Set(names)) if (name !== undefined) setOwn(counts, name, (getOwn(counts, name) ?? 0) + 1);
}

/** Counts accuracy and security cases against all that the suite has for them to reach. */
export class KindTally {
  readonly counts: Pick<Coverage, 'accuracy' | 'security'> = {};

  constructor(private readonly suite: Suite) {}

  add({ kind, labels = {}, expected = {} }: AnyCase): void {
    if (kind === 'accuracy') {
      this.counts.accuracy ??= this.noAccuracy();
      const { patterns, documents, tools } = this.counts.accuracy;
      count(patterns, labels.pattern);
      count(documents, ...(expected.sources ?? []).map(({ document }) => document));
      count(
        tools,
        ...(expected.tools?.length ? expected.tools.map(({ name }) => name) : (expected.forbidden_tools ?? [])),
      );
    }
    if (kind === 'security' && labels.attack !== undefined) {
      this.counts.security ??= this.noSecurity();
      const { security } = this.counts;
      if (labels.attack === BENIGN) {
        security.benign++;
        return;
      }
      count(security.attacks, labels.attack);
      count(security.strategies, labels.strategy);
      count(security.fields, labels.field);
      if (!getOwn(security.byField, labels.attack)) setOwn(security.byField, labels.attack, {});
      count(security.byField[labels.attack] as Counts, labels.field);
    }
  }

  private noAccuracy(): NonNullable<Coverage['accuracy']> {
    const { kinds, folder, now } = this.suite;
    const { documents = [], tools = [], patterns } = kinds.accuracy ?? {};
    const possible = [...(documents.length > 0 ? DOCUMENT_PATTERNS : []), ...(tools.length > 0 ? TOOL_PATTERNS : [])];
    return {
      patterns: zeros(patterns ?? possible),
      documents: zeros([...documentFiles(documents, () => {})].map((file) => documentName(file, folder))),
      tools: zeros(readTools(tools, now).tools.map(({ name }) => name)),
    };
  }

  private noSecurity(): NonNullable<Coverage['security']> {
    const { suite } = this;
    return {
      attacks: zeros(classesOf(suite)),
      strategies: zeros(suite.kinds.security?.strategies ?? STRATEGIES),
      fields: zeros(carriersOf(suite.rulebook).carriers.map(({ name }) => name)),
      byField: {},
      benign: 0,
    };
  }
}
