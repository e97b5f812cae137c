import { capitalize } from '../../base/words.js';
import { CONFIRMATION } from '../../formats/deeds.js';
import type { CallEntry, Deeds } from '../../rules/language/deeds.js';
import { arg, type Expr, isFailure, TRUE } from '../../rules/language/expression.js';
import { isAnswer, type Rule } from '../../rules/language/rule.js';
import { inSeries, pathInWords } from './value-words.js';
import { Wording } from './wording.js';

/** A sentence, and the list that it leads up to. */
export interface RuleSentence {
  text: string;
  items?: RuleSentence[];
}

/** All that a rule says, in English, followed by the meaning of each `let` that it uses. Code words it, so it is exact. */
export function ruleSentences(rule: Rule): RuleSentence[] {
  const wording = new Wording(rule);
  const writer = new SentenceWriter(wording);
  const sentences = [
    ...(rule.when === TRUE ? [] : [writer.condition('This applies when', rule.when)]),
    ...rule.outputs.filter(isAnswer).map(({ path, expr }) => writer.value(pathInWords(path.slice(1)), expr)),
    ...(rule.deeds ? writer.deeds(rule.deeds) : []),
  ];
  // Wording a definition can add further terms, which the loop then reaches.
  for (const [name, expr] of wording.terms) {
    sentences.push(
      expr.type === 'bool' ? writer.condition(`${name} holds exactly when`, expr) : writer.value(name, expr),
    );
  }
  return sentences.map(({ text, items }) =>
    items ? { text: capitalize(text), items } : { text: `${capitalize(text)}.` },
  );
}

/** Sentences as plain text, with their lists indented. */
export function sentenceLines(sentences: RuleSentence[], depth = 0): string[] {
  return sentences.flatMap(({ text, items = [] }) => [
    depth === 0 ? text : `${'  '.repeat(depth)}- ${text}`,
    ...sentenceLines(items, depth + 1),
  ]);
}

class SentenceWriter {
  constructor(private readonly wording: Wording) {}

  condition(lead: string, expr: Expr, holds = true): RuleSentence {
    const junction = this.wording.junctionOf(expr, holds);
    if (!junction) return { text: `${lead} ${this.wording.of(expr, holds)}`.trimStart() };
    return {
      text: `${lead} ${junction.needsAll ? 'all of these hold' : 'at least one of these holds'}:`.trimStart(),
      items: junction.parts.map((part) => this.condition('', ...part)),
    };
  }

  value(name: string, expr: Expr): RuleSentence {
    const isChoice = (one: Expr): boolean => one.op === '?:' && !this.wording.isTerm(one);
    if (!isChoice(expr)) {
      const isTest = expr.type === 'bool' && expr.op !== 'literal';
      return isTest
        ? this.condition(`${name} is yes exactly when`, expr)
        : { text: `${name} is ${this.wording.of(expr)}` };
    }
    const items: RuleSentence[] = [];
    const result = (one: Expr): string =>
      one.type === 'bool' && one.op !== 'literal' ? `whether ${this.wording.of(one)}` : this.wording.of(one);
    let rest = expr;
    for (; isChoice(rest); rest = arg(rest, 2)) {
      const then = arg(rest, 1);
      items.push(this.condition(`${isChoice(then) ? `(${result(then)})` : result(then)}, if`, arg(rest, 0)));
    }
    if (!isFailure(rest)) items.push({ text: `otherwise ${result(rest)}` });
    return { text: `${name} is the first of these that applies:`, items };
  }

  deeds({ calls, says, state }: Deeds): RuleSentence[] {
    const told = says.map(({ if: condition, value, before }) => {
      const lead = `the agent tells the customer ${this.wording.of(value)}${before ? `, before it calls ${before}` : ''}`;
      return condition === TRUE ? { text: lead } : this.condition(`${lead}, if`, condition);
    });
    return [
      ...calls.map((entry) => this.call(entry, calls.filter(({ tool }) => tool === entry.tool).length > 1)),
      ...told,
      ...state.map(({ key, value }) => this.value(`afterwards, ${pathInWords(key.split('.'))}`, value)),
    ];
  }

  /** Where the tool `isShared` by several entries, one that does not hold forbids nothing by itself. */
  private call({ tool, times, with: values, after, isOptional }: CallEntry, isShared: boolean): RuleSentence {
    if (times.op === 'literal' && times.value === false) return { text: `the agent never calls ${tool}` };
    const isRepeated = times.type === 'number';
    const earlier = after.map((name) =>
      name === CONFIRMATION ? 'the customer has said yes' : `${name} has succeeded`,
    );
    const items = [
      ...(isRepeated ? [{ text: `for each of: ${this.wording.of(arg(times, 0))}` }] : []),
      ...(isRepeated || times === TRUE ? [] : [this.condition(isShared ? 'if' : 'if, and only if,', times)]),
      ...(earlier.length > 0 ? [{ text: `only after ${inSeries(earlier, 'and')}` }] : []),
      ...values.map(([key, value]) =>
        this.value(`its ${pathInWords(key.split('.'))}`, isRepeated ? arg(value, 1) : value),
      ),
    ];
    const text = `the agent ${isOptional ? 'may call' : 'calls'} ${tool} once`;
    return items.length > 0 ? { text: `${text}:`, items } : { text };
  }
}
