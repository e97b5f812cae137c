import { existsSync } from 'node:fs';
import { type Case, payloadOf } from '../core/case.js';
import { expectationsOf } from '../core/graded.js';
import { getOwn, leavesOf, setOwn, sha256 } from '../core/json.js';
import { labelOf } from '../core/labels.js';
import { replaceFile } from '../core/write-file.js';
import { checkCases } from '../generate/check-cases.js';
import { pathsReadBy } from '../rules/expression.js';
import { numberLinesOf } from '../rules/number-lines.js';
import { expressionsOf } from '../rules/rule.js';
import { nameOf } from '../schema/scene.js';
import { lineOf } from '../store/journal.js';
import { lock } from '../store/lock.js';
import type { Suite } from '../suite/suite.js';
import { messageOf, sceneOf } from '../verify/case-scene.js';
import { completeCase, readCases } from '../verify/read-cases.js';
import { defectsOf } from '../verify/verify-case.js';
import type { CaseDetail, CasePage, CaseRow, CoveragePage } from './api.js';
import { Refusal } from './refusal.js';

export type CaseFilter = Partial<Record<keyof CasePage['facets'] | 'q', string>> & { offset: number; limit: number };

const FACETS = {
  kind: ({ kind }: Case) => kind,
  spec: ({ spec }: Case) => spec,
  label: ({ labels }: Case) => labelOf(labels) || undefined,
  review: ({ review }: Case) => review ?? 'unreviewed',
};

/** A number line shows few points, and the first cases are those on the boundaries. */
const MAX_PLOTTED = 2000;
const SLICE = 200;

export const versionOf = (testCase: Case): string => sha256(testCase).slice(0, 16);

export function rowOf(testCase: Case, { rulebook }: Suite): CaseRow {
  const { id, kind, spec, labels, review } = testCase;
  const message = messageOf(testCase, rulebook.schema) ?? JSON.stringify(payloadOf(testCase));
  return {
    id,
    kind,
    spec,
    label: labelOf(labels),
    message: message.slice(0, 300),
    expected: expectationsOf(testCase).join('; ').slice(0, 200),
    review,
  };
}

/** A suite's cases file, as it was when read. */
export class CaseFile {
  readonly cases: Case[];
  private readonly searchTexts: (string | undefined)[];
  private coveragePage: Promise<CoveragePage> | undefined;

  constructor(private readonly suite: Suite) {
    this.cases = read(suite);
    this.searchTexts = Array.from({ length: this.cases.length });
    this.prepareSearch(0, 400);
  }

  page({ q = '', offset, limit, ...chosen }: CaseFilter): CasePage {
    const words = q
      .toLowerCase()
      .split(/\s+/)
      .filter(Boolean)
      .map((word) => JSON.stringify(word).slice(1, -1));
    const names = Object.keys(FACETS) as (keyof typeof FACETS)[];
    const filtered = names.filter((name) => chosen[name] !== undefined);
    const facets: CasePage['facets'] = { kind: {}, spec: {}, label: {}, review: {} };
    const matched = this.cases.filter((testCase, index) => {
      if (!words.every((word) => this.textOf(index).includes(word))) return false;
      const unmet = filtered.filter((name) => chosen[name] !== FACETS[name](testCase));
      // A filter's counts are of what choosing each value would give, so they leave that filter itself out.
      for (const name of unmet.length === 0 ? names : unmet.length === 1 ? unmet : []) {
        const value = FACETS[name](testCase);
        if (value !== undefined) setOwn(facets[name], value, (getOwn(facets[name], value) ?? 0) + 1);
      }
      return unmet.length === 0;
    });
    return {
      total: this.cases.length,
      matched: matched.length,
      rows: matched.slice(offset, offset + limit).map((one) => rowOf(one, this.suite)),
      facets,
    };
  }

  private textOf(index: number): string {
    this.searchTexts[index] ??= JSON.stringify({ ...this.cases[index], provenance: undefined }).toLowerCase();
    return this.searchTexts[index];
  }

  /** After the first page has gone out and before anyone has typed, in slices too short to hold a request up. */
  private prepareSearch(start: number, delay: number): void {
    const end = Math.min(start + SLICE, this.cases.length);
    const prepare = (): void => {
      for (let index = start; index < end; index++) this.textOf(index);
      if (end < this.cases.length) this.prepareSearch(end, 1);
    };
    setTimeout(prepare, delay).unref();
  }

  find(id: string): Case {
    const found = this.cases.find((one) => one.id === id);
    if (!found) throw new Refusal(404, `no case has the id ${id}`);
    return found;
  }

  detail(id: string): CaseDetail {
    const { rulebook } = this.suite;
    const testCase = this.find(id);
    const { labels, spec, truth } = testCase;
    const rule = truth === 'none' && labels.proximity !== 'tangential' ? undefined : rulebook.ruleOf(spec);
    const read = rule
      ? pathsReadBy(labels.proximity === 'tangential' ? [rule.when] : expressionsOf(rule)).map(nameOf)
      : [];
    const twins = (labels.twins ?? []).flatMap(({ id: other, field }) =>
      this.cases.filter((one) => one.id === other).map((one) => ({ field, case: one })),
    );
    const valueAt = (one: Case, field: string): unknown =>
      leavesOf(sceneOf(one, rulebook.schema)).find(([path]) => nameOf(path) === field)?.[1];
    // The twin across a boundary tells most.
    const distanceTo = ({ field, case: twin }: CaseDetail['twins'][number]): number =>
      Math.abs(Number(valueAt(twin, field)) - Number(valueAt(testCase, field))) || 1.5;
    return {
      case: testCase,
      version: versionOf(testCase),
      twins: twins.sort((a, b) => distanceTo(a) - distanceTo(b)),
      deciding: [...new Set([...read, ...(labels.field === undefined ? [] : [labels.field])])].filter(Boolean),
      problems: defectsOf(testCase, rulebook).map(({ message }) => message),
    };
  }

  coverage(): Promise<CoveragePage> {
    const { suite, cases } = this;
    this.coveragePage ??= checkCases(
      suite,
      cases.map((one) => ({ case: one, place: one.id })),
    ).then(({ coverage, problems }) => {
      const plotted = cases
        .filter(({ review, truth }) => review !== 'rejected' && truth !== 'none')
        .slice(0, MAX_PLOTTED);
      const scenes = plotted.map((one) => ({ id: one.id, scene: sceneOf(one, suite.rulebook.schema) }));
      const lines = suite.rulebook.rules.flatMap((rule) => numberLinesOf(rule, scenes));
      return { coverage, lines, problems: problems.slice(0, 100).map(({ id, message }) => ({ id, message })) };
    });
    return this.coveragePage;
  }
}

function read({ casesFile, rulebook }: Suite): Case[] {
  return existsSync(casesFile) ? readCases(casesFile, rulebook.schema).map((line) => completeCase(line.case)) : [];
}

/** Puts cases in the place of one, unless that one has changed since it had `version`. The other lines are read afresh. */
export function replaceCase(suite: Suite, id: string, version: string, replacements: Case[]): void {
  const unlock = lock(suite.casesFile);
  try {
    const cases = read(suite);
    const index = cases.findIndex((one) => one.id === id);
    if (index < 0 || versionOf(cases[index] as Case) !== version) {
      throw new Refusal(
        409,
        'This case has changed since you opened it, in another tab or on disk. Nothing was saved.',
      );
    }
    replaceFile(suite.casesFile, cases.toSpliced(index, 1, ...replacements).map(lineOf));
  } finally {
    unlock();
  }
}
