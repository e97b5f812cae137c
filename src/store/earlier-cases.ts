import { groupBy } from '../base/lists.js';
import { type Case, KINDS } from '../formats/case.js';
import { messageOf, sceneOf } from '../formats/case-scene.js';
import { isIdOf } from '../generators/case-ids.js';
import { contradictionOf } from '../grade/stale-label.js';
import { isSmallModel } from '../llm/model-size.js';
import type { Brief, PopulateContext } from '../populate/brief.js';
import { carriedOver, type Order } from '../populate/carry-over.js';
import type { PopulatedCase } from '../populate/populate-case.js';
import type { EarlierFacts, EarlierPlan } from '../rules/coverage/keep-earlier.js';
import type { Rulebook } from '../rules/language/rulebook.js';
import { problemsOf } from '../verify/verify-case.js';

export interface EarlierWork {
  /** The whole of the old file. */
  all?: Case[];
  /** Those to keep as they are: the hand-made ones, and those of kinds that are not being written. */
  kept?: Case[];
  /** What an interrupted job had made. */
  unfinished?: Case[];
  /** What is taken over from the other cases: their `words` too, only their `facts`, or `nothing`. */
  reuses?: 'words' | 'facts' | 'nothing';
}

const byId = (cases: Case[] = []): Map<string, Case> => new Map(cases.map((one) => [one.id, one]));

/** What a new job takes over from earlier ones. */
export class EarlierCases {
  private readonly all: Map<string, Case>;
  private readonly kept: Map<string, Case>;
  private readonly unfinished: Map<string, Case>;

  constructor(
    private readonly rulebook: Rulebook,
    private readonly work: EarlierWork = {},
  ) {
    this.all = byId(work.all);
    this.kept = byId(work.kept);
    this.unfinished = byId(work.unfinished);
  }

  get keepsBehavior(): boolean {
    return [...this.kept.values()].some(({ kind }) => kind === 'behavior');
  }

  /** By spec, the facts that the solver should keep rather than find others for the same targets. */
  plans(seed: number, isCounted: boolean): Map<string | undefined, EarlierPlan> | undefined {
    const { rulebook } = this;
    const { now } = rulebook;
    const usable = (this.work.reuses === 'nothing' ? [] : [...this.all.values()]).filter((one) => {
      const { kind, review, labels, provenance } = one;
      if (kind !== 'behavior' || review === 'rejected') return false;
      if (provenance.seed !== seed || (provenance.now ?? now) !== now) return false;
      // It stood at a limit that has since moved past it.
      return labels.proximity !== 'edge' || contradictionOf(one, rulebook) === undefined;
    });
    if (usable.length === 0) return undefined;
    const factsOf = (one: Case): EarlierFacts => ({
      scene: sceneOf(one, rulebook.schema),
      target: one.labels.target,
      hasKey: (key) => isIdOf(one.id, `${one.spec} ${key}`),
      role: roleOf(one),
    });
    const bySpec = [...groupBy(usable, ({ spec }) => spec)];
    return new Map(bySpec.map(([spec, own]) => [spec, { cases: own.map(factsOf), isCounted }]));
  }

  /** The case that stays exactly as it is in this brief's place. */
  untouched({ id }: Brief): Case | undefined {
    return this.kept.get(id);
  }

  /** The old case, brought up to date, if `model` need not write it again. */
  async carried(order: Order, model = 'none'): Promise<Case | undefined> {
    const old = this.all.get(order.brief.id);
    const { reuses = 'words' } = this.work;
    if (!old || reuses === 'nothing' || old.provenance.seed !== order.context.seed) return undefined;
    // Templates never take the place of words that were paid for.
    const isWanted = model === 'none' || (reuses === 'words' && isSameModel(old.provenance.model, model));
    return isWanted ? carriedOver(old, order) : undefined;
  }

  /** The interrupted job's case, if this job would have made it the same way. */
  resumed(brief: Brief, context: PopulateContext): PopulatedCase | undefined {
    const old = this.unfinished.get(brief.id);
    if (!old || !context.model || !this.isSound(old, brief)) return undefined;
    const { model, seed, flags } = old.provenance;
    if (model !== context.model.id || seed !== context.seed) return undefined;
    // A small model writes such cases from notes, which several may share.
    const mayShare = isSmallModel(model) && brief.valuesBy === 'code' && brief.task === undefined;
    const mustBeUnique = !flags && !mayShare && (brief.task === undefined || old.expected.sources !== undefined);
    return { case: old, uniqueText: mustBeUnique ? messageOf(old, context.schema) : undefined };
  }

  /** A failed call must not cost the user a case that they already had. */
  replacementFor(brief: Brief): Case | undefined {
    const old = this.all.get(brief.id);
    return old && this.isSound(old, brief) ? old : undefined;
  }

  /** The planned cases, with the kept ones that the plan lacks among them in the order of their kinds. */
  async *around(briefs: Iterable<Brief>, planned: AsyncIterable<Case>): AsyncGenerator<Case> {
    const rank = ({ kind }: Case): number => (KINDS as readonly string[]).concat(kind).indexOf(kind);
    const unplanned = new Map(this.kept);
    if (unplanned.size > 0) for (const { id } of briefs) unplanned.delete(id);
    const rest = [...unplanned.values()].sort((a, b) => rank(a) - rank(b)).reverse();
    for await (const testCase of planned) {
      while (rest.length > 0 && rank(rest.at(-1) as Case) < rank(testCase)) yield rest.pop() as Case;
      yield testCase;
    }
    yield* rest.reverse();
  }

  private isSound(old: Case, { spec }: Brief): boolean {
    return old.provenance.spec === spec?.hash && problemsOf(old, this.rulebook).length === 0;
  }
}

/** A local model is recorded by its file's name, which a dry run knows only as a path, or not at all. */
function isSameModel(recorded: string, model: string): boolean {
  if (!recorded.startsWith('local:') || !model.startsWith('local')) return recorded === model;
  return model === 'local' || model.endsWith(recorded.slice('local:'.length));
}

function roleOf({ provenance }: Case): EarlierFacts['role'] {
  if (provenance.hash === undefined) return 'unknown';
  return provenance.extra ? 'extra' : 'planned';
}
