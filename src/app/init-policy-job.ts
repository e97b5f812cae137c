import { CasewrightError } from '../base/errors.js';
import type { Json } from '../base/json.js';
import { isStatement, type PolicyPart, readPolicy } from '../documents/policy/read-policy.js';
import { documentOf, isJsonText } from '../files/read-document.js';
import { ModelSession } from '../llm/model-session.js';
import { isSmallModel } from '../llm/model-size.js';
import { backendOfTools } from '../policy/outline/backend-of-tools.js';
import { findUnchecked } from '../policy/outline/find-unchecked.js';
import { type Asker, groupByMeaning, labelGroups } from '../policy/outline/group-by-model.js';
import { groupByStructure } from '../policy/outline/group-by-structure.js';
import { factsOutOfReach } from '../policy/outline/out-of-reach.js';
import { type Backend, isSpec } from '../policy/outline/outline.js';
import { type BackendRequest, proposeBackend } from '../policy/outline/propose-backend.js';
import { type SuiteOutline, setAsideIn, suiteContent, suiteText } from '../policy/outline/suite-text.js';
import { auditRules } from '../rules/diagnosis/audit.js';
import type { Suite } from '../suite/suite.js';
import { defaultWrites } from '../tools/default-writes.js';
import { guessEffect } from '../tools/guess-effect.js';
import { draftJob } from './draft-job.js';
import { editSuite } from './edit-suite.js';
import { type InitJobOptions, type InitReport, pathFrom, readStart, saveNewSuite } from './init-job.js';
import { checkOptions, DEFAULT_SEED, type JobOptions } from './job-options.js';
import { loadSuite, suiteFrom } from './load-suite.js';
import { policyOf, recordCitations } from './policy-job.js';
import type { Review } from './review-rules.js';

export interface InitPolicyOptions extends InitJobOptions, JobOptions {
  /** The policy document. */
  policy: string;
  /** Stops before the rules, which take most of the time. */
  skipsRules?: boolean;
  /** Gets a line on each step as it starts. */
  onStep?(message: string): void;
  onReview?(review: Review): void;
}

export interface InitPolicyReport extends InitReport {
  /** The model's id, or `none`. */
  model: string;
  statements: number;
  /** How many of them the suite sets aside. */
  background: number;
  untestable: number;
  specs: number;
  facts: string[];
  drafts: number;
  /** The specs that still need a rule. */
  withoutRules: string[];
}

/** A proposal that the checker faults is sent back once. */
const ROUNDS = 2;

/** Drafts a whole suite from a policy. The suite is saved before its rules are drafted, so stopping loses only those. */
export async function initPolicyJob(options: InitPolicyOptions): Promise<InitPolicyReport> {
  checkOptions(options);
  const { out, output } = options;
  const { input, agent, warnings, variables } = readStart(options);
  const policy = await readPolicy(options.policy);
  const bare: SuiteOutline = {
    policyFile: pathFrom(out, options.policy),
    toolsFile: options.tools && pathFrom(out, options.tools),
    policy,
    input,
    agent,
    groups: groupByStructure(policy),
    backend: { facts: {}, assume: [], writes: [], guessesWrites: false, results: {} },
  };
  const drafter = new SuiteDrafter(options, bare, warnings);
  await drafter.addTools();
  const model = await withModel(options, (asker) => drafter.ask(asker));

  const { plan } = drafter;
  saveNewSuite(options, isJsonText(out, '') ? `${JSON.stringify(suiteContent(plan), null, 2)}\n` : suiteText(plan));
  const suite = await drafter.load(plan);
  const decisions = suite.specs.filter(({ always }) => !always).map(({ id }) => id);
  const drafted = new Set<string>();
  if (!output) recordCitations(suite);
  if (!output && model !== 'none' && !options.skipsRules && decisions.length > 0) {
    options.onStep?.(`Wrote ${out}. Drafting its rules; if you stop now, "casewright rules --write" goes on.`);
    const { specs } = await draftJob(await loadSuite(out), { ...options, write: true });
    for (const review of specs) if ('draft' in review && review.draft) drafted.add(review.spec);
    if (drafted.size > 0 && !isSmallModel(model)) await withModel(options, (asker) => drafter.setUncheckedAside(asker));
  }
  const countOf = (role: string): number =>
    new Set(drafter.plan.groups.filter((group) => group.role === role).flatMap(({ parts }): PolicyPart[] => parts))
      .size;
  return {
    warnings,
    variables,
    model,
    statements: policy.filter(isStatement).length,
    background: countOf('background'),
    untestable: countOf('untestable'),
    specs: plan.groups.filter(isSpec).length,
    facts: Object.keys(plan.backend.facts),
    drafts: drafted.size,
    withoutRules: decisions.filter((id) => !drafted.has(id)),
  };
}

/** Gives the model's id, or `none`, in which case `work` is not done. */
async function withModel(options: JobOptions, work: (asker: Asker) => Promise<void>): Promise<string> {
  const { seed = DEFAULT_SEED, signal, onEvent: emit = () => {} } = options;
  const session = await ModelSession.open({ ...options, emit });
  if (!session) return 'none';
  await work({ model: session.model, seed, signal }).finally(() => session.close());
  return session.model.id;
}

/** Builds the plan up, and takes no part into it that would keep the suite from loading. */
class SuiteDrafter {
  private start!: Suite;

  constructor(
    private readonly options: InitPolicyOptions,
    public plan: SuiteOutline,
    private readonly warnings: string[],
  ) {}

  load(plan: SuiteOutline): Promise<Suite> {
    const document = { ...documentOf(suiteContent(plan), 'the suite'), file: this.options.out };
    return suiteFrom(document, {}, true);
  }

  async addTools(): Promise<void> {
    this.start = await this.load(this.plan);
    const { list, warnings } = this.start.tools;
    const declared = defaultWrites(list);
    const guessesWrites =
      list.length > 0 && list.every(({ method, readOnlyHint }) => (method ?? readOnlyHint) === undefined);
    const writes = guessesWrites
      ? list.map(({ name }) => name).filter((name) => guessEffect(name) !== 'read')
      : declared;
    const proposed = backendOfTools(this.start.rulebook.schema.payload.root, list, writes);
    const { backend, faults } = await this.sound({ ...this.plan.backend, ...proposed, writes, guessesWrites });
    this.warnings.push(...warnings, ...faults.map(leftOut));
    this.plan = { ...this.plan, backend };
  }

  async ask(asker: Asker): Promise<void> {
    const { policy } = this.plan;
    const isSmall = isSmallModel(asker.model.id);
    this.options.onStep?.(`Sorting the policy's statements with ${asker.model.id}.`);
    await this.unlessModelFails("the specs follow the document's headings", async () => {
      const groups = await (isSmall ? labelGroups : groupByMeaning)(policy, asker);
      if (groups.some(isSpec)) this.plan = { ...this.plan, groups };
      else
        this.warnings.push(
          "The model found nothing to test in the policy, so the specs follow the document's headings.",
        );
    });

    const { schema } = this.start.rulebook;
    // A small model's facts are a poor second to fields that the user wrote.
    if (
      isSmall &&
      (schema.fields.some(({ path }) => !schema.isPlumbing(path)) || Object.keys(this.plan.backend.facts).length > 0)
    )
      return;
    this.options.onStep?.('Proposing facts.');
    const { groups, backend: known } = this.plan;
    const request: BackendRequest = {
      ...asker,
      isSmall,
      groups,
      known,
      input: schema.payload.root,
      tools: this.start.tools.list,
    };
    let left: string[] = [];
    await this.unlessModelFails('no further facts are proposed', async () => {
      for (let round = 0; round < (isSmall ? 1 : ROUNDS); round++) {
        const proposal = await proposeBackend(request);
        const { backend, faults } = await this.sound(proposal.backend);
        this.plan = { ...this.plan, backend };
        const refused = [...proposal.faults, ...faults];
        const unreached = factsOutOfReach(await this.load(this.plan)).map(outOfReach);
        left = [...refused.map(leftOut), ...unreached];
        if (left.length === 0) return;
        request.rejected = { reply: proposal.reply, faults: [...refused, ...unreached] };
      }
    });
    this.warnings.push(...left);
  }

  /** It goes by the saved suite, which has the rules by now. */
  async setUncheckedAside(asker: Asker): Promise<void> {
    const { out, onStep } = this.options;
    onStep?.('Looking for statements that the rules leave unchecked.');
    await this.unlessModelFails('every cited statement is taken to be checked by its rule', async () => {
      const suite = await loadSuite(out, { skipsAudit: true });
      const groups = await findUnchecked(suite, asker);
      editSuite(suite, (content) => {
        for (const [key, entries] of Object.entries(setAsideIn(groups, policyOf(suite).parts))) {
          const added = entries.map(({ value }) => value);
          if (added.length > 0) content[key] = [...((content[key] ?? []) as Json[]), ...added];
        }
      }).save();
      recordCitations(await loadSuite(out, { skipsAudit: true }));
      this.plan = { ...this.plan, groups: [...this.plan.groups, ...groups] };
    });
  }

  private async unlessModelFails(consequence: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!CasewrightError.isInstance(error) || error.code === 'model_unavailable') throw error;
      this.warnings.push(`The model gave no answer, so ${consequence}: ${error.message}`);
    }
  }

  /** The proposal without the parts that the suite's own checks refuse. */
  private async sound(proposed: Backend): Promise<{ backend: Backend; faults: string[] }> {
    if ((await this.faultOf(proposed)) === undefined) return { backend: proposed, faults: [] };
    let backend: Backend = { ...proposed, facts: {}, assume: [], results: {} };
    const faults: string[] = [];
    const add = async (what: string, change: Partial<Backend>): Promise<void> => {
      const fault = await this.faultOf({ ...backend, ...change });
      if (fault === undefined) backend = { ...backend, ...change };
      else faults.push(`${what}: ${fault}`);
    };
    for (const [name, schema] of Object.entries(proposed.facts))
      await add(`the fact ${name}`, { facts: { ...backend.facts, [name]: schema } });
    for (const line of proposed.assume) await add(`the assumption ${line}`, { assume: [...backend.assume, line] });
    for (const [tool, result] of Object.entries(proposed.results)) {
      await add(`the result of ${tool}`, { results: { ...backend.results, [tool]: result } });
    }
    return { backend, faults };
  }

  private async faultOf(backend: Backend): Promise<string | undefined> {
    try {
      const { rulebook } = await this.load({ ...this.plan, backend });
      if (backend.assume.length > 0) await auditRules(rulebook);
      return undefined;
    } catch (error) {
      if (!CasewrightError.isInstance(error)) throw error;
      return error.message.replace(/^the suite: [^:]*: /, '').split('\n')[0];
    }
  }
}

const outOfReach = (fact: string): string =>
  `The agent has no way to learn ${fact}: no tool's result has it, and the customer does not tell it.`;

const leftOut = (fault: string): string => `Left out ${fault}`;
