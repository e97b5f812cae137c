import { type CheckReport, checkCases } from '../app/check-job.js';
import { getOwn, leavesOf, setOwn } from '../base/json.js';
import { groupBy } from '../base/lists.js';
import { type Case, originOf, payloadOf } from '../formats/case.js';
import { messageOf, sceneOf } from '../formats/case-scene.js';
import { expectationsOf } from '../formats/graded.js';
import { labelOf } from '../formats/labels.js';
import { isHandMade } from '../formats/seal.js';
import { coverageViews } from '../generators/coverage-tally.js';
import { numberLinesOf } from '../rules/coverage/number-lines.js';
import { pathsReadBy } from '../rules/language/expression.js';
import { expressionsOf } from '../rules/language/rule.js';
import { nameOf } from '../schema/scene.js';
import { readCaseFile, versionOf, writtenCase } from '../store/case-file.js';
import type { Suite } from '../suite/suite.js';
import type { CaseDetail, CasePage, CaseRow, CoveragePage } from './api.js';
import { checkEdit, editableText } from './case-edit.js';
import { RequestError } from './request-error.js';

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

const expectedLine = (testCase: Case): string => expectationsOf(testCase).join('; ') || 'Graded by its outcome';

/** A case that was changed in a text editor says so only by its seal. */
function makerOf(testCase: Case): Case['origin'] {
  const isChanged = testCase.provenance.hash !== undefined && isHandMade({ ...testCase, review: undefined });
  return originOf(testCase) ?? (isChanged ? 'edited' : undefined);
}

export function rowOf(testCase: Case, { rulebook }: Suite): CaseRow {
  const { id, kind, spec, labels, review } = testCase;
  const message = messageOf(testCase, rulebook.schema) ?? JSON.stringify(payloadOf(testCase));
  return {
    id,
    kind,
    spec,
    label: labelOf(labels),
    message: message.slice(0, 300),
    expected: expectedLine(testCase).slice(0, 200),
    review,
    origin: makerOf(testCase),
  };
}

/** Quotes are left out, so that a value is found however it is shown. */
const searchable = (text: string): string => text.toLowerCase().replace(/\\?"/g, '').replace(/:\s*/g, ': ');

/** The case's content, and all that its row shows in other words. */
function searchTextOf(testCase: Case): string {
  const { provenance: _, ...content } = testCase;
  const label = labelOf(testCase.labels).replaceAll('_', ' ');
  const json = JSON.stringify(content).replace(/\\([n\\])/g, (_, escaped) => (escaped === 'n' ? ' ' : escaped));
  return searchable([json, label, originOf(testCase), expectedLine(testCase)].join(' '));
}

/** A suite's cases as they were when read, for paging and searching. */
export class CaseList {
  readonly cases: Case[];
  private readonly searchTexts: (string | undefined)[];
  private checked: Promise<CheckReport> | undefined;
  private coveragePage: Promise<CoveragePage> | undefined;

  constructor(private readonly suite: Suite) {
    this.cases = readCaseFile(suite);
    this.searchTexts = Array.from({ length: this.cases.length });
    this.prepareSearch(0, 400);
  }

  page({ q = '', offset, limit, ...chosen }: CaseFilter): CasePage {
    // A name and its value are looked for together, so that "allowed: false" is not met by another field's false.
    const words = searchable(q)
      .split(/(?<!:)\s+/)
      .filter(Boolean);
    const names = Object.keys(FACETS) as (keyof typeof FACETS)[];
    const filtered = names.filter((name) => chosen[name] !== undefined);
    const facets: CasePage['facets'] = { kind: {}, spec: {}, label: {}, review: {} };
    const matched = this.cases.filter((testCase, index) => {
      if (!words.every((word) => this.textOf(index).includes(word))) return false;
      const unmet = filtered.filter((name) => chosen[name] !== FACETS[name](testCase));
      // A filter's counts are of what choosing each value would give, so they leave that filter itself out.
      if (unmet.length > 1) return false;
      for (const name of unmet.length === 0 ? names : unmet) {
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
    this.searchTexts[index] ??= searchTextOf(this.cases[index] as Case);
    return this.searchTexts[index];
  }

  /** Prepares the search texts in the background, in slices too short to hold a request up. */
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
    if (!found) throw new RequestError(404, `no case has the id ${id}`);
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
      this.cases
        .filter((one) => one.id === other)
        .map((one) => ({ field, case: one, expectations: expectationsOf(one) })),
    );
    const valueAt = (one: Case, field: string): unknown =>
      leavesOf(sceneOf(one, rulebook.schema)).find(([path]) => nameOf(path) === field)?.[1];
    // The nearest twin comes first, since it lies just across a boundary.
    const distanceTo = ({ field, case: twin }: CaseDetail['twins'][number]): number =>
      Math.abs(Number(valueAt(twin, field)) - Number(valueAt(testCase, field))) || 1.5;
    return {
      case: testCase,
      version: versionOf(testCase),
      // Only its line has the digits of a number that is too long for a double.
      text: editableText((/\d{16}/.test(JSON.stringify(testCase)) && writtenCase(this.suite, id)) || testCase),
      isOwn: originOf(testCase) === 'edited' || (!originOf(testCase) && isHandMade({ ...testCase, review: undefined })),
      expectations: expectationsOf(testCase),
      twins: twins.sort((a, b) => distanceTo(a) - distanceTo(b)),
      deciding: [...new Set([...read, ...(labels.field === undefined ? [] : [labels.field])])].filter(Boolean),
      ...checkEdit(() => testCase, this.suite),
    };
  }

  report(): Promise<CheckReport> {
    this.checked ??= checkCases(
      this.suite,
      this.cases.map((one) => ({ case: one, place: one.id })),
    );
    return this.checked;
  }

  coverage(): Promise<CoveragePage> {
    const { suite, cases } = this;
    this.coveragePage ??= this.report().then(async ({ coverage, problems }) => {
      const unfit = new Set(problems.map(({ id }) => id));
      const plotted = cases
        .filter(({ id, review, truth }) => !unfit.has(id) && review !== 'rejected' && truth !== 'none')
        .slice(0, MAX_PLOTTED);
      const scenes = plotted.map((one) => ({ id: one.id, scene: sceneOf(one, suite.rulebook.schema) }));
      const lines = suite.rulebook.rules.flatMap((rule) => numberLinesOf(rule, scenes));
      const kept = new Set(cases.filter((one) => unfit.has(one.id) && isHandMade(one)).map(({ id }) => id));
      return {
        coverage,
        views: await coverageViews(coverage),
        lines,
        problems: [...groupBy(problems, ({ id }) => id)].map(([id, own]) => ({
          id,
          message: own[0]?.message ?? '',
          isKept: kept.has(id),
        })),
        cases: cases.length,
        rejected: cases.filter(({ review }) => review === 'rejected').length,
      };
    });
    return this.coveragePage;
  }
}
