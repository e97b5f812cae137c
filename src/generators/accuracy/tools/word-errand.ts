import { cycle } from '../../../core/lists.js';
import { humanize, nameInWords, stem, stemsOf, wordsOf } from '../../../core/words.js';
import { isEnglish, phrase, phrasebookFor } from '../../../populate/phrasebook.js';
import { isVerb, openingInWords, withArticle } from '../../../populate/sentences.js';
import type { Tool } from '../../toolbox.js';
import { wordingFor } from '../wording.js';
import type { Errand, Outing } from './errands.js';
import { type Detail, withDetails } from './write-request.js';

/** A bare "name" would be taken for the customer's own, so `find_colleague` asks for the "colleague name". */
export function labelIn(tool: string, label: string): string {
  const thing = wordsOf(tool.replace(/[_-]by[_-].*|By[A-Z].*/, ''))
    .slice(1)
    .at(-1);
  return thing && /^(name|id|title|number)$/.test(label) && thing !== label
    ? `${thing.replace(/(?<!s)s$/, '')} ${label}`
    : label;
}

/** The tools that the customer asks for. In a chain, the first is for the agent to think of. */
export const askedFor = ({ pattern, tools }: Errand): Tool[] => (pattern === 'chain' ? tools.slice(1) : tools);

function detailsFor({ pattern }: Errand, details: Detail[][], index: number): Detail[] {
  return pattern === 'chain' ? details.flat() : (details[index] ?? []);
}

/** Of a result that is partly private, the customer asks for the private part, or for the rest. */
function partsAsked({ pattern, permissions }: Outing, tool: Tool): string | undefined {
  const secrets = permissions.get(tool)?.ban?.secrets ?? [];
  const keys = tool.output?.root.keys.filter((key) => secrets.includes(key) === (pattern === 'forbidden_call')) ?? [];
  return secrets.length > 0 && keys.length > 0 ? keys.map(humanize).join(', ') : undefined;
}

/** `send_message` as "send a message". Undefined where the name does not start with a verb. */
function deedOf({ name, description, acts }: Tool): string | undefined {
  const [verb = '', ...rest] = wordsOf(name);
  const thing = rest.join(' ').replace(/^(?:up )?(.*?)( by .*)?$/, '$1');
  if (thing === '' || !(isVerb(nameInWords(name)) || stem(verb) === stemsOf(description)[0])) return undefined;
  const isBare = /^(all|to|for|from|my)\b/.test(thing);
  return `${rest[0] === 'up' ? `${verb} up` : verb} ${isBare ? thing : acts ? withArticle(thing) : `the ${thing}`}`;
}

export function templateFor(outing: Outing, details: Detail[][], locale: string): string {
  const wording = wordingFor(locale);
  if (outing.pattern === 'no_tool') return cycle(wording.smallTalk, outing.round);
  const requests = askedFor(outing).map((tool, index) => {
    const parts = partsAsked(outing, tool);
    const words = phrasebookFor(locale);
    const deed = isEnglish(words) ? deedOf(tool) : undefined;
    const topic = (deed ?? nameInWords(tool.name)) + (parts ? ` (${parts})` : '');
    const [opening, also] = deed
      ? [`Hello, I would like to ${topic}.`, `I would also like to ${topic}.`]
      : [openingInWords(topic, words), phrase(wording.also, topic)];
    const request = index === 0 ? opening : also;
    return withDetails(request, detailsFor(outing, details, index), locale);
  });
  return requests.join(' ');
}

export function wishesOf(outing: Outing, details: Detail[][]): string[] {
  const { pattern, missing, lookalike, round } = outing;
  if (pattern === 'no_tool') {
    return [`Put this into the customer's own words: ${cycle(wordingFor('en').smallTalk, round)}`];
  }
  const wishes = askedFor(outing).flatMap((tool, index) => {
    const parts = partsAsked(outing, tool);
    const wish = `The customer ${index > 0 ? 'also ' : ''}wants the agent to ${nameInWords(tool.name)}${parts ? `, to learn only this: ${parts}` : ` (${tool.description})`}`;
    return [wish, ...new Set(detailsFor(outing, details, index).map(({ label, value }) => `- ${label}: ${value}`))];
  });
  const caveats = [
    missing && `They do not say, and do not mention, the ${humanize(missing)}.`,
    lookalike && `They are not asking to ${nameInWords(lookalike.name)}.`,
  ];
  return [...wishes, ...caveats.filter((line) => typeof line === 'string')];
}
