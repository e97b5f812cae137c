import { arg, type Expr, literal, method, test, withArguments } from '../language/expression.js';
import { show } from '../language/show.js';
import { asText } from '../language/value.js';
import { described, type RuleFunction, signature, type Variant } from './rule-function.js';

const toLower = (text: string): string => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
const toUpper = (text: string): string => text.replace(/[a-z]+/g, (letters) => letters.toUpperCase());

/** The text with its ASCII letters in other cases. */
export function inOtherCases(text: string): string[] {
  const capitalised = toLower(text).replace(/(?<![a-z])[a-z]/g, toUpper);
  return [capitalised, toUpper(text), toLower(text)];
}

/** The sample with the part put in at each place where it might belong, the most natural first. */
export function placements(sample: string, part: string): string[] {
  const edges = [...sample.matchAll(/\b/g)].map(({ index }) => index);
  const cuts = [...new Set([0, ...edges.slice(0, 4), ...edges.slice(-4), sample.length])];
  const spliced = (from: number, to: number): string => sample.slice(0, from) + part + sample.slice(to);
  const inProse = sample.includes(' ')
    ? [`${part} ${sample}`, `${sample} ${part}`, sample.replace(' ', () => ` ${part} `)]
    : [];
  const overwritten = [0, sample.length - part.length, 1, ...cuts]
    .filter((from) => from >= 0 && from + part.length <= sample.length && part.length < sample.length)
    .map((from) => spliced(from, from + part.length));
  const replaced = cuts.flatMap((from) => cuts.filter((to) => to >= from).map((to) => spliced(from, to)));
  return [...inProse, spliced(0, 0), spliced(sample.length, sample.length), ...replaced, ...overwritten];
}

function ignoringCase(node: Expr): Variant {
  const lowered = (side: Expr): Expr => {
    if (side.op === 'list') return withArguments(side, ...side.args.map(lowered));
    return typeof side.value === 'string' ? literal(toLower(side.value)) : method('lowerAscii', 'string', side);
  };
  return described('the same in any letter case', withArguments(node, ...node.args.map(lowered)));
}

/** `"@acme.com"` without its first character, and without its last. */
function shortened(node: Expr): Variant[] {
  const { value } = arg(node, 1);
  const letters = typeof value === 'string' ? [...value] : [];
  if (letters.length < 2) return [];
  return [letters.slice(1), letters.slice(0, -1)].map((rest) => ({
    becomes: withArguments(node, arg(node, 0), literal(rest.join(''))),
  }));
}

function textTest(name: 'startsWith' | 'endsWith' | 'includes', written: string, confusedWith: string[]): RuleFunction {
  return {
    name: written,
    check: signature('method', ['string', 'string'], 'bool'),
    value: ([text, part]) => asText(text)[name](asText(part)),
    mutants: (node) => [
      ...confusedWith.map((other) => ({ becomes: method(other, 'bool', ...node.args) })),
      { becomes: test('==', ...node.args) },
      ignoringCase(node),
      ...shortened(node),
    ],
    texts: placements,
  };
}

export const startsWith = textTest('startsWith', 'startsWith', ['contains']);
export const endsWith = textTest('endsWith', 'endsWith', ['contains']);
export const contains = textTest('includes', 'contains', ['startsWith', 'endsWith']);

function textChange(name: string, change: (text: string) => string, texts: (sample: string) => string[]): RuleFunction {
  return {
    name,
    check: signature('method', ['string'], 'string'),
    value: ([text]) => change(asText(text)),
    mutants: (node) => [{ becomes: arg(node, 0) }],
    texts,
  };
}

export const lowerAscii = textChange('lowerAscii', toLower, inOtherCases);
export const upperAscii = textChange('upperAscii', toUpper, inOtherCases);
export const trim = textChange(
  'trim',
  (text) => text.replace(/^\p{White_Space}+|(?<!\p{White_Space})\p{White_Space}+$/gu, ''),
  (sample) => [` ${sample} `, ' '],
);

/** For `code == "SAVE10"` and `code in [...]` on free text: looser ways to compare. */
export function looserEqualities(node: Expr): Variant[] {
  if (node.op !== '==' && node.op !== '!=' && node.op !== 'in') return [];
  const [subject, other] = (arg(node, 0).op === 'literal' ? node.args.toReversed() : node.args) as [Expr, Expr];
  const constants = other.op === 'list' ? other.args : [other];
  const isText = constants.length > 0 && constants.every(({ value }) => typeof value === 'string' && value !== '');
  if (subject.type !== 'string' || subject.ref?.field.values || subject.op === '?:' || !isText) return [];
  const by = (name: string): Variant => {
    const any = constants.map((one) => method(name, 'bool', subject, one)).reduce((a, b) => test('||', a, b));
    const becomes = node.op === '!=' ? test('!', any) : any;
    return constants.length > 1 ? described(`${show(subject)}.${name} any of them`, becomes) : { becomes };
  };
  return [ignoringCase(node), by('startsWith'), by('endsWith')];
}
