import type { RuledCall } from '../formats/deeds.js';
import { staysAsItWas } from '../rules/language/decide-deeds.js';
import { TRUE } from '../rules/language/expression.js';
import type { Decision } from '../rules/language/rulebook.js';
import type { Suite } from '../suite/suite.js';
import { guessBenefit } from './guess-benefit.js';
import { guessPermission } from './guess-permission.js';
import type { RuleCase } from './rule-cases.js';
import type { Permission, Tool } from './toolbox.js';

/** A suite that has `calls` is taken at its word. In any other, tools are linked to the specs by name. */
export function permissionOf(tool: Tool, ruleCases: RuleCase[], suite: Suite): Permission {
  const { rulebook, specs } = suite;
  if (rulebook.calledTools.length === 0) return guessPermission(tool, ruleCases, suite);
  const entries = rulebook.rules.flatMap((rule) =>
    (rule.deeds?.calls ?? []).filter((entry) => entry.tool === tool.name).map((entry) => ({ rule, ...entry })),
  );
  if (entries.length === 0) {
    const note = `No rule says when ${tool.name} may be called, so no case asks for it; name it in a rule's "calls".`;
    return { allowed: [], denied: [], ...(tool.acts && { isUnknown: true, note }) };
  }
  const banning = entries.find(({ rule, times }) => rule.when === TRUE && times.value === false)?.rule.spec;
  const spec = specs.find(({ id }) => id === banning);
  if (spec && entries.length === 1) return { allowed: [], denied: [], ban: { spec, secrets: [] } };

  const having = (must: RuledCall['must']): RuleCase[] =>
    ruleCases.filter(({ deeds, spec: { id } }) =>
      deeds?.calls.some((call) => call.tool === tool.name && call.must === must && call.spec === id),
    );
  const allowed = having('once');
  return {
    allowed,
    // A customer who is refused everything is the likeliest to press for the call.
    denied: having('never').sort((a, b) => benefitOf(a) - benefitOf(b)),
    isUnknown: allowed.length === 0,
    isRuled: true,
  };
}

/**
 * How good a decision is for the customer: above 0 is a yes. Calls say so where there are any, else the answers' names,
 * and else whether any state changes.
 */
export function benefitOf({ answers, deeds }: Pick<Decision, 'answers' | 'deeds'>): number {
  if (!deeds) return guessBenefit(answers);
  if (deeds.calls.length === 0)
    return answers.length > 0 ? guessBenefit(answers) : Number(!deeds.state.every(staysAsItWas));
  // A call that the rule gives no argument and no condition, such as a hand-over, is less than what was asked for.
  const worthOf = ({ with: values, after }: RuledCall): number => ((values ?? after) ? 2 : 1);
  return deeds.calls.reduce((sum, call) => sum + (call.must === 'once' ? worthOf(call) : 0), 0);
}
