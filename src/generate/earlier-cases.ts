import { type Case, KINDS } from '../core/case.js';
import type { Brief, Setting } from '../populate/brief.js';
import { templateMessage } from '../populate/template-story.js';
import type { Rulebook } from '../rules/rulebook.js';
import { messageOf, sceneOf } from '../verify/case-scene.js';
import { defectsOf } from '../verify/verify-case.js';
import type { Made } from './case-maker.js';

export interface Leftovers {
  /** Cases to keep as they are: those that a person reviewed, and those of kinds that are not being written. */
  kept?: Case[];
  /** What an interrupted job had made. */
  unfinished?: Case[];
  /** The whole of the old file. It is read only when a case fails. */
  readAll?: () => Case[];
}

const byId = (cases: Case[] = []): Map<string, Case> => new Map(cases.map((one) => [one.id, one]));

/** What a new job takes over from earlier ones. */
export class EarlierCases {
  private readonly kept: Map<string, Case>;
  private readonly unfinished: Map<string, Case>;
  private all: Map<string, Case> | undefined;

  constructor(
    private readonly rulebook: Rulebook,
    private readonly leftovers: Leftovers = {},
  ) {
    this.kept = byId(leftovers.kept);
    this.unfinished = byId(leftovers.unfinished);
  }

  get keepsBehavior(): boolean {
    return [...this.kept.values()].some(({ kind }) => kind === 'behavior');
  }

  reviewed({ id }: Brief): Case | undefined {
    return this.kept.get(id);
  }

  /** The interrupted job's case, if this job would have made it the same way. */
  resumed(brief: Brief, setting: Setting): Made | undefined {
    const old = this.unfinished.get(brief.id);
    if (!old || !setting.model || !this.isSound(old, brief)) return undefined;
    const { model, seed, flags } = old.provenance;
    if (model !== setting.model.id || seed !== setting.seed) return undefined;
    const [message, scene] = [messageOf(old, setting.schema), sceneOf(old, setting.schema)];
    if (message === undefined || flags || (brief.author && !old.expected.sources)) return { case: old };
    const locale = setting.schema.localeOf(scene) ?? setting.language;
    return {
      case: old,
      said: { message, template: brief.author ? '' : templateMessage(brief, setting, scene, locale) },
    };
  }

  /** A failed call must not cost the user a case that they already had. */
  standIn(brief: Brief): Case | undefined {
    this.all ??= byId(this.leftovers.readAll?.());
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
    return old.provenance.spec === spec?.hash && defectsOf(old, this.rulebook).length === 0;
  }
}
