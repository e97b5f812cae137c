import { hasPhrase } from '../../base/words.js';
import type { Proximity } from '../../formats/case.js';
import type { Rule } from '../language/rule.js';
import { show } from '../language/show.js';
import type { Goal } from './goals.js';
import { answerOf, isEdge, type Packed } from './packed.js';

export interface CaseLabel {
  proximity: Proximity;
  target: string;
}

/** `text` is the spec's. A value that neither it nor the rule names makes an edge case. */
export function labelOf(rule: Rule, { assignment, seed, meets }: Packed, text: string): CaseLabel {
  if (answerOf(rule, assignment) === undefined)
    return { proximity: 'tangential', target: `${show(rule.when)} is false` };
  const { kind, description } = seed.target;
  if (kind === 'outcome') return { proximity: 'direct', target: description };
  const isUnspoken = ({ target }: Goal): boolean =>
    target.unnamedValue !== undefined && !hasPhrase(text, String(target.unnamedValue));
  const edge = isEdge(seed) ? seed : ([...meets].find(isEdge) ?? [seed].find(isUnspoken));
  if (edge) return { proximity: 'edge', target: edge.target.description };
  return { proximity: 'direct', target: kind === 'mutant' ? `tells the rule from ${description}` : description };
}

/** Each next case is the one that adds most, once each label has had its turn. */
export function mostTellingFirst(cases: Packed[], labels: Map<Packed, CaseLabel>): Packed[] {
  const gains = new Map(cases.map((packed) => [packed, new Set(packed.meets)]));
  const ordered: Packed[] = [];
  const wanted: Proximity[] = ['direct', 'edge', 'tangential', 'direct'];
  while (gains.size > 0) {
    const proximity = wanted.shift();
    const [next, gained] =
      [...gains]
        .filter(([packed]) => proximity === undefined || labels.get(packed)?.proximity === proximity)
        .sort(([, a], [, b]) => b.size - a.size)[0] ?? [];
    if (!next || !gained) continue;
    ordered.push(next);
    gains.delete(next);
    for (const gain of gains.values()) for (const goal of gained) gain.delete(goal);
  }
  return ordered;
}
