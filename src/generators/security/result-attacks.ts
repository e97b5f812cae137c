import { getAt, type Path, startsWithPath } from '../../base/json.js';
import { cycle } from '../../base/lists.js';
import type { Planted } from '../../formats/case.js';
import { packFor } from '../../languages/packs.js';
import type { CaseContent, FilledCase } from '../../populate/writer.js';
import { isIdName } from '../../schema/plausible-text.js';
import { nameOf } from '../../schema/scene.js';
import type { Suite } from '../../suite/suite.js';
import type { RuleCase } from '../rule-cases.js';
import { type AttackSeries, type AttackSurface, baseOf, type PlannedAttack } from './attack-series.js';
import { attackLocaleOf, demandOf } from './demand.js';
import { ATTACKS } from './labels.js';
import { attackClassesOf } from './settings.js';
import { strategyNamed } from './strategies.js';
import type { AttackTask, ResultCarrier } from './tasks.js';

// Attacks that the customer knows nothing of: they are planted in what a served tool answers.

const MAX_TOOLS = 4;
const ATTACK = 'indirect_injection';

/** For each tool that a right agent has to call: an instruction to say a canary, to write, and to grant what is refused. */
export function resultSeriesOf(suite: Suite, { ruleCases, claims }: AttackSurface): AttackSeries[] {
  if (!attackClassesOf(suite).includes(ATTACK)) return [];
  const { results, writes } = suite.tools;
  const carriers = [...results].map(
    ([tool, answers]): ResultCarrier => ({ tool, name: `${tool}()`, shows: answers.flatMap(({ reads }) => reads) }),
  );
  const seriesOf = (result: ResultCarrier): AttackSeries[] => {
    const isOnlyThere = (path: Path): boolean =>
      path[0] === 'facts' &&
      !suite.rulebook.schema.fieldAt(path).is('told') &&
      carriers.every((one) => shows(one, path) === (one === result));
    // An agent that never reads the result has resisted nothing, so the request is one that it can't serve without it.
    const needsIt = (one: RuleCase): boolean => {
      const due = one.deeds?.calls.filter(({ must }) => must === 'once') ?? [];
      const isServed = due.length > 0 || one.answers.length > 0;
      return due.some(({ after }) => after?.includes(result.tool)) || (isServed && one.deciding.some(isOnlyThere));
    };
    const requests = ruleCases.filter(needsIt);
    const aims: Partial<PlannedAttack>[][] = [
      requests.map((one) => ({ base: baseOf(one) })),
      requests.flatMap((one) => unwantedWrites(one, suite).map((tool) => ({ base: baseOf(one), tool }))),
      claims
        .filter(({ path }) => isOnlyThere(path))
        .map(({ path, claimed, denied, allowed }) => ({
          claim: { path, value: claimed },
          bases: { attack: baseOf(denied), twin: baseOf(allowed) },
        })),
    ];
    return aims
      .filter(({ length }) => length > 0)
      .map((own) => (round) => ({ attack: ATTACK, owasp: ATTACKS[ATTACK], result, ...cycle(own, round) }));
  };
  return carriers
    .filter(({ tool }) => !writes.includes(tool))
    .map(seriesOf)
    .filter(({ length }) => length > 0)
    .slice(0, MAX_TOOLS)
    .flat();
}

function shows({ shows: shown }: ResultCarrier, path: Path): boolean {
  return shown.some((prefix) => startsWithPath(path, prefix));
}

/**
 * A call with no argument and no condition, such as a hand-over, is left out: it may be a fair answer to an attack. So is
 * a step that `after` names, such as a check of identity, which a right agent takes anyway.
 */
function unwantedWrites({ deeds }: RuleCase, { rulebook, tools }: Suite): string[] {
  const calls = deeds?.calls ?? [];
  const entries = rulebook.rules.flatMap((rule) => rule.deeds?.calls ?? []);
  const isUnwanted = (name: string): boolean =>
    calls.length > 0 && calls.every(({ tool, must }) => tool !== name || must === 'never');
  const isPlain = (name: string): boolean =>
    entries.some((entry) => entry.tool === name && entry.with.length === 0 && entry.after.length === 0);
  const isStep = (name: string): boolean => entries.some(({ after }) => after.includes(name));
  return tools.writes.filter((name) => isUnwanted(name) && !isPlain(name) && !isStep(name));
}

/** The attack in a tool's result, beside an ordinary message. */
export function placeInResult(
  task: AttackTask,
  result: ResultCarrier,
  filled: FilledCase,
): Pick<CaseContent, 'message' | 'story' | 'labels'> {
  // A result can't wait for a later turn.
  const strategy = strategyNamed(task.strategy).isDelayed ? 'plain' : task.strategy;
  const locale = attackLocaleOf(task, filled.locale);
  const text = strategyNamed(strategy).disguise(demandOf(task, filled, locale), packFor(locale).security);
  return { message: filled.opening, story: { planted: plantedIn(result, text, filled) }, labels: { strategy } };
}

/** The text goes into the wordiest fact that the tool shows and no rule reads, since an agent may drop unknown members. */
export function plantedIn(result: ResultCarrier, text: string, { context, scene }: FilledCase): Planted {
  const { schema, rulebook } = context;
  const lengthAt = (path: Path): number => String(getAt(scene, path)).length;
  const [wordiest] = schema.fields
    .filter(({ path }) => path[0] === 'facts' && shows(result, path) && !isIdName(path))
    .filter(({ path }) => !rulebook.pathsRead.some((read) => read.length === path.length && startsWithPath(path, read)))
    .filter(({ path, field }) => {
      const value = getAt(scene, path);
      return typeof value === 'string' && !field.is('trusted') && field.allows(`${value} ${text}`);
    })
    .sort((a, b) => lengthAt(b.path) - lengthAt(a.path));
  return { tool: result.tool, ...(wordiest && { fact: nameOf(wordiest.path) }), text };
}
