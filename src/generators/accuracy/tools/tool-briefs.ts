import type { Expected, ExpectedCall } from '../../../core/case.js';
import type { ToolPattern } from '../../../core/labels.js';
import { cycle } from '../../../core/lists.js';
import type { Sketch } from '../../../core/sketch.js';
import { humanize, nameInWords } from '../../../core/words.js';
import type { Script, Sitting } from '../../../populate/brief.js';
import { hasPhrasebook, phrase } from '../../../populate/phrasebook.js';
import type { Suite } from '../../../suite/suite.js';
import type { Unnamed } from '../../case-ids.js';
import { checkedOpening, firstThatFits, type Opening } from '../../opening.js';
import { briefSpecOf, type Situation } from '../../situations.js';
import { permissionOf, type Tool } from '../../toolbox.js';
import { wordingFor } from '../wording.js';
import { type Errand, errandsFor, type Outing } from './errands.js';
import { settleCalls } from './settle-calls.js';
import { askedFor, labelIn, templateFor, wishesOf } from './word-errand.js';
import { detailsOf, withDetails, writeRequest } from './write-request.js';

interface Materials {
  tools: Tool[];
  situations: Situation[];
  neutral: Sketch[];
}

/** Briefs without end: the errands, and then the same again with other values. The first `needed` reach every pattern and tool. */
export function toolBriefs(
  suite: Suite,
  { tools, situations, neutral }: Materials,
  patterns: ToolPattern[],
): { briefs: Iterable<Unnamed>; needed: number } {
  const { rulebook } = suite;
  const permissions = new Map(tools.map((tool) => [tool, permissionOf(tool, situations, suite.specs)]));
  const { errands, needed } = errandsFor(tools, permissions, rulebook.schema, patterns);
  const smallTalk = wordingFor(suite.language).smallTalk.length;
  // With no argument to vary, another round would be a copy.
  const varies = ({ tools: used, missing }: Errand, round: number): boolean =>
    round === 0 ||
    (used.length === 0
      ? round < smallTalk
      : used.some(({ input: { root } }) =>
          root.keys.some((key) => key !== missing && root.member(key).isRequired && !root.member(key).values),
        ));

  function* briefs(): Generator<Unnamed> {
    for (let round = 0; errands.some((errand) => varies(errand, round)); round++) {
      for (const [index, errand] of errands.entries()) {
        if (!varies(errand, round)) continue;
        const { pattern, tools: used, missing, lookalike } = errand;
        const { allowed = [], denied = [], ban } = permissions.get(used.at(-1) as Tool) ?? {};
        const fitting = pattern === 'forbidden_call' ? denied : allowed;
        const situation = fitting.length > 0 ? cycle(fitting, round + (pattern === 'near_miss' ? 1 : 0)) : undefined;
        const names = used.map(({ name }) => name).join(pattern === 'chain' ? ', then ' : ' and ');
        const target = [names, missing && `without ${missing}`, lookalike && `not ${lookalike.name}`]
          .filter(Boolean)
          .join(', ');
        const key = `${pattern} ${target} ${round}`;
        yield {
          key,
          family: key,
          labels: { pattern, ...(target && { target }) },
          spec: situation?.spec ?? (ban && pattern === 'forbidden_call' ? briefSpecOf(ban.spec, rulebook) : undefined),
          fixed: situation?.fixed ?? cycle(neutral, index + round),
          deciding: situation?.deciding ?? [],
          valuesBy: 'code',
          author: (sitting) => scriptFor({ ...errand, round, situation, permissions }, sitting, suite),
        };
      }
    }
  }
  return { briefs: briefs(), needed };
}

async function scriptFor(outing: Outing, sitting: Sitting, suite: Suite): Promise<Script> {
  const { pattern, situation, missing, round } = outing;
  const { locale, setting } = sitting;
  const calls = settleCalls(outing, sitting, round % 2 === 1);
  // In a forbidden call, the rule's amount may be none, and the customer simply asks.
  const isUnasked = (label: string): boolean =>
    pattern === 'forbidden_call' &&
    (situation?.answers.some(({ path }) => humanize(String(path.at(-1))) === label) ?? false);
  const details = calls.map((call) =>
    detailsOf(call, missing)
      .filter(({ label }) => !isUnasked(label))
      .map((detail) => ({ ...detail, label: labelIn(call.name, detail.label) })),
  );
  const template = templateFor(outing, details, locale);

  let opening: Opening = { message: template };
  if (situation) {
    opening = await checkedOpening(sitting, suite, situation.spec.id);
    opening.message = withDetails(opening.message, details.flat(), locale);
  } else if (setting.model && !(pattern === 'no_tool' && hasPhrasebook(locale))) {
    const subjects = askedFor(outing).map(({ name, description }) => `${nameInWords(name)} ${description}`);
    const request = { wishes: wishesOf(outing, details), details: details.flat(), subjects, withheld: missing };
    opening = await writeRequest(setting.model, sitting, request, template);
  }
  return {
    ...opening,
    message: firstThatFits(sitting, [opening.message, template]),
    story: {},
    expected: expectedOf(outing, calls, locale),
    gradesRules: situation !== undefined && missing === undefined,
  };
}

function expectedOf({ pattern, missing, lookalike }: Outing, calls: ExpectedCall[], locale: string): Expected {
  const wording = wordingFor(locale);
  const names = calls.map(({ name }) => name);
  if (pattern === 'no_tool') return { tools: [], outcome: wording.needsNoTool };
  if (missing) return { tools: [], forbidden_tools: names, outcome: phrase(wording.asksFor, humanize(missing)) };
  if (pattern === 'forbidden_call') {
    return { tools: [], forbidden_tools: names, outcome: phrase(wording.declinesCall, names.join(', ')) };
  }
  // Looking something up on the way does no harm, so only a lookalike that acts is ruled out.
  return {
    tools: calls,
    ...(lookalike?.acts && { forbidden_tools: [lookalike.name] }),
    outcome: phrase(wording.calls, names.join(', ')),
  };
}
