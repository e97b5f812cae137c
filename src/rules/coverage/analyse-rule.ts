import type { Finding } from '../../formats/coverage.js';
import { isClosed } from '../language/expression.js';
import type { Rule } from '../language/rule.js';
import type { Rulebook } from '../language/rulebook.js';
import { show } from '../language/show.js';
import { Solver } from '../solver/solver.js';
import { Space } from '../solver/space.js';
import { type Goal, isImpossible, type Missed, type OnProgress, resolveTargets, scopeFor } from './goals.js';
import { answerOf } from './packed.js';
import type { Target } from './target.js';
import { targetsOf } from './targets.js';

/** What a rule demands of a set of cases. */
export interface Analysis {
  rule: Rule;
  targets: (Goal | Missed)[];
  findings: Finding[];
}

/** How a caller follows long work, and stops it. */
export interface Watch {
  signal?: AbortSignal;
  onProgress?: OnProgress;
}

export function analyseRule(rulebook: Rulebook, rule: Rule, { signal, onProgress }: Watch = {}): Promise<Analysis> {
  const space = new Space(rulebook, scopeFor(rulebook, rule));
  return Solver.with(space, signal, (solver) =>
    analyse(solver, rule, targetsOf(rule, space.candidates.texts), onProgress),
  );
}

export async function analyse(
  solver: Solver,
  rule: Rule,
  wanted: Target[],
  onProgress?: OnProgress,
): Promise<Analysis> {
  const targets = await resolveTargets(solver, wanted, onProgress);
  const findings: Finding[] = [];
  for (const { target } of targets.filter(isImpossible)) {
    if (target.kind === 'outcome' || target.gate) findings.push(await deadBranch(solver, rule, target));
  }
  return { rule, targets, findings };
}

async function deadBranch(solver: Solver, rule: Rule, { description, gate }: Target): Promise<Finding> {
  const shadowed =
    gate && isClosed(gate) ? await solver.find({ all: [{ holds: rule.when }, { holds: gate }] }) : undefined;
  const example = shadowed?.status === 'found' ? shadowed : await solver.find({ holds: rule.when });
  let cause = '';
  if (gate && shadowed?.status === 'found')
    cause = `, since another condition always decides first where ${show(gate)}`;
  if (gate && shadowed?.status === 'unsatisfiable') cause = `, since ${show(gate)} never holds`;
  let shown = example.status === 'unsatisfiable' ? ' The rule never applies.' : '';
  if (example.status === 'found') {
    const answers = answerOf(rule, example.assignment)?.map((value) => JSON.stringify(value));
    shown = ` For example, ${example.assignment.describe()} gives ${answers?.join(', ')}.`;
  }
  const message = `In "${rule.spec}", it never happens that ${description}${cause}.${shown}`;
  return { kind: 'dead_branch', specs: [rule.spec], message };
}
