import { type Json, type JsonObject, uniqueValues } from '../../base/json.js';
import { Random } from '../../base/random.js';
import type { Claim } from '../../rules/language/claim.js';
import { draftsDiffer, resultsDiffer, sharedResults } from '../../rules/language/doubt.js';
import { type OpenQuestion, resultsIn, WHEN } from '../../rules/language/example.js';
import { breaks, expressionsOf, type Output, type Rule } from '../../rules/language/rule.js';
import type { Rulebook } from '../../rules/language/rulebook.js';
import type { Assignment } from '../../rules/solver/assignment.js';
import { plausibleAssignment } from '../../rules/solver/plausible.js';
import { Solver } from '../../rules/solver/solver.js';
import { Space } from '../../rules/solver/space.js';
import { nameOf } from '../../schema/scene.js';
import type { Draft } from './draft.js';
import { questionAt } from './word-question.js';

export interface DraftComparison<T> {
  /** One draft for each reading. The reading that most drafts share comes first. */
  readings: T[];
  /** Whatever their answers, at most one reading is left. */
  questions: OpenQuestion[];
  /** The readings agree on no case, so none could be graded. */
  isHopeless: boolean;
}

type Pair = [Rule, Rule];

/** Has the solver look for a case on which drafts of one spec differ. Of drafts that never do, the earliest is kept. */
export function compareDrafts<T extends Draft>(
  rulebook: Rulebook,
  drafts: T[],
  signal?: AbortSignal,
): Promise<DraftComparison<T>> {
  return Solver.with(spaceOf(rulebook, drafts), signal, async (solver) => {
    const groups = await groupsOf(solver, drafts);
    const readings = groups.toSorted((a, b) => b.length - a.length).map(([first]) => first as T);
    const [first, ...others] = readings.map(({ rule }) => rule) as [Rule, ...Rule[]];
    const agreed: Claim = {
      all: [{ holds: first.when }, ...others.map((other) => ({ not: draftsDiffer(first, other) }))],
    };
    return {
      readings,
      questions: await questionsAbout(solver, [first, ...others]),
      isHopeless: others.length > 0 && (await solver.find(agreed)).status !== 'found',
    };
  });
}

/** The scenes in which every draft has an answer. */
export function spaceOf(rulebook: Rulebook, drafts: Draft[]): Space {
  const { assumptions } = rulebook;
  const rules = drafts.map(({ rule }) => rule);
  return new Space(rulebook, {
    expressions: [...rules.flatMap(expressionsOf), ...assumptions],
    given: [...assumptions.map((holds) => ({ holds })), ...rules.map((rule) => ({ not: breaks(rule) }))],
  });
}

async function groupsOf<T extends Draft>(solver: Solver, drafts: T[]): Promise<T[][]> {
  const groups: T[][] = [];
  for (const draft of drafts) {
    let same: T[] | undefined;
    for (const group of groups) {
      const difference = await solver.find(draftsDiffer((group[0] as T).rule, draft.rule));
      if (difference.status !== 'found') same ??= group;
    }
    if (same) same.push(draft);
    else groups.push([draft]);
  }
  return groups;
}

/** One case that tells every reading from every other, where there is one. Else a case for each pair still untold. */
async function questionsAbout(solver: Solver, rules: Rule[]): Promise<OpenQuestion[]> {
  const questions: OpenQuestion[] = [];
  let untold = rules.flatMap((rule, index) => rules.slice(index + 1).map((other): Pair => [rule, other]));
  for (let [pair] = untold; pair; [pair] = untold) {
    const wishes: Claim[] = [
      { all: untold.map((each) => resultsDiffer(...each)) },
      { all: untold.map((each) => draftsDiffer(...each)) },
      resultsDiffer(...pair),
      draftsDiffer(...pair),
    ];
    const assignment = await firstMet(solver, wishes);
    if (!assignment) break;
    const told = untold.filter((each) => assignment.meets(draftsDiffer(...each)));
    questions.push(await questionOn(solver, assignment, rules, told));
    untold = untold.filter((each) => !told.includes(each));
  }
  return questions;
}

async function firstMet(solver: Solver, claims: Claim[]): Promise<Assignment | undefined> {
  for (const claim of claims) {
    const found = await solver.find(claim);
    if (found.status === 'found') return plausibleAssignment(solver, found.assignment, claim, new Random('question'));
  }
  return undefined;
}

/** It asks for as few results as tell the pairs apart. */
function questionOn(solver: Solver, assignment: Assignment, rules: Rule[], pairs: Pair[]): Promise<OpenQuestion> {
  const { rulebook } = solver.space;
  const applies = ({ when }: Rule): boolean => assignment.meets({ holds: when });
  const telling = pairs
    .filter((pair) => pair.every(applies))
    .flatMap((pair) => sharedResults(...pair).find(([a, b]) => assignment.meets({ differ: [a.expr, b.expr] })) ?? []);
  const names = new Set(telling.map(({ path }) => nameOf(path)));
  const resultsOf = (rule: Rule): Output[] =>
    resultsIn(rule).filter(({ path }) => applies(rule) && names.has(nameOf(path)));
  const answerOf = (rule: Rule): JsonObject => {
    const values = resultsOf(rule).map((one) => [
      nameOf(one.path),
      rulebook.asJson(assignment.evaluator.valueOf(one.expr) as Json, one),
    ]);
    return values.length > 0 ? Object.fromEntries(values) : { [WHEN]: applies(rule) };
  };
  const asked = rules.flatMap((rule) => [rule.when, ...resultsOf(rule).map(({ expr }) => expr)]);
  return questionAt(solver, assignment, { asked, results: telling, answers: uniqueValues(rules.map(answerOf)) });
}
