import type { Fact } from '../../../documents/corpus.js';
import { contentStems } from '../../../languages/word-lists.js';
import { lines } from '../../../populate/prompts.js';
import { valueName } from './ask-about.js';
import { hasFigure, isPlainlyLabelled, isProperName, kindOf, labelIn, nameOf } from './fact-traits.js';
import { falsified, withGap } from './figures.js';
import type { Topic } from './topics.js';

/** `angle` is what an unanswerable question asks. */
export function promptFor({ pattern, facts, bridge }: Topic, angle: string): string {
  const [first, second = first] = facts;
  if (pattern === 'unanswerable') {
    return `Write the customer's question about ${first.subject ?? (first.title || 'the product')}. It asks ${angle}.`;
  }
  const isChoice = pattern === 'single_hop' && facts.length > 1;
  // What the model never sees can't slip into the question: the name to be found, and values that code puts in the answer.
  const noun = bridge && kindOf(bridge);
  const isShown = (fact: Fact): boolean =>
    (labelIn(fact) === undefined && !hasFigure(fact)) ||
    (fact === first && bridge !== undefined) ||
    ['single_hop', 'numeric', 'false_premise'].includes(pattern);
  const listed = facts.filter(isShown).map((fact, index) => {
    // Shown a heading, a small model asks about the whole section.
    const context = [fact.subject, (!isPlainlyLabelled(fact) || !fact.subject) && fact.heading, fact.intro]
      .filter(Boolean)
      .join(', ');
    const text = pattern === 'false_premise' ? falsified(fact) : fact.text;
    return `${isChoice ? `${index + 1}. ` : ''}${context}: ${JSON.stringify(bridge === undefined ? text : text.replaceAll(bridge, `certain ${noun}`))}`;
  });
  const [one, other] = [first, second].map((fact) => pointOf(fact, isShown(fact)));
  // "Gym" means little without the heading of its table.
  const section = first.subject && first.heading && !isProperName(first.subject) ? ` (under "${first.heading}")` : '';
  const named = first.subject ? ` It names ${first.subject}${section}.` : '';
  const tasks = {
    single_hop: isChoice
      ? `Write a question that one of these answers.${named}`
      : `Write a question that asks only for ${one}.${named}`,
    numeric: `Write a question that asks only for ${one}, without stating the number.${named}`,
    false_premise: `The customer has heard this. They say so, with its number, and ask why that is.${named}`,
    comparison: `Write a question that compares ${nameOf(first)} with ${nameOf(second)}${section} on ${one}. It names both.`,
    multi_hop: bridge
      ? `The customer has a ${first.subject}, and asks which ${noun} would give them ${clueIn(first)}. The second question asks for the ${valueName(second) ?? labelIn(second)} of "that ${noun}", in those words.`
      : `The question asks for ${one}.${named} The second question asks for ${other}.`,
    follow_up: `The question asks for ${one}.${named} The second question asks for ${other}, and does not repeat the name.`,
  };
  return lines(...listed, tasks[pattern]);
}

/** What a question on the fact asks for, without the answer. */
function pointOf(fact: Fact, isShown: boolean): string {
  const label = labelIn(fact);
  if (label === undefined && !hasFigure(fact)) return `"${fact.text}"`;
  if (label === undefined) return isShown ? 'the figure in that sentence' : `X, where "${withGap(fact, 'X')}"`;
  if (isPlainlyLabelled(fact)) return `"${label}"`;
  return `"${valueName(fact) ?? [fact.intro, label].filter(Boolean).join(': ')}"`;
}

/** The figure that tells one thing from its likes, with its unit. */
function clueIn({ text, language }: Fact): string {
  const [figure = text, ...after] = /\S*\p{Nd}\S*(?: \p{L}+){0,3}/u.exec(text)?.[0].split(' ') ?? [];
  const unit = after.slice(0, after.findLastIndex((word) => contentStems(word, language).length > 0) + 1);
  return `"${[figure, ...unit].join(' ')}"`;
}
