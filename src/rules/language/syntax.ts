import { type ASTNode, Environment, ParseError } from '@marcbachmann/cel-js';
import { type ExpressionSource, ruleError } from './expression.js';

/** With every `let` written out in full. */
export const MAX_RULE_NODES = 5000;

/** The library refuses has(payload["order-id"]), which the rule language allows, so `has` goes by this name. */
export const HAS = 'HAS';

/** Text in quotes, which stays as it is; `has`; and the point of a number such as `.5`, which the library refuses too. */
const REWRITTEN =
  /(("""|''')[\s\S]*?\2|[rR]"[^"]*"|[rR]'[^']*'|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|(?<![\w.])has(?=\s*\()|(?<![\w.)\]])\.(?=\d)/g;

const parser = new Environment({
  unlistedVariablesAreDyn: true,
  homogeneousAggregateLiterals: false,
  limits: { maxAstNodes: MAX_RULE_NODES },
});

export function syntaxOf(source: ExpressionSource): ASTNode {
  const { text } = source;
  try {
    const known = text.replace(REWRITTEN, (found, quoted?: string) => quoted ?? (found === '.' ? '0.' : HAS));
    return parser.parse(known).ast;
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const offset = Math.min(error.range?.start ?? 0, text.length);
    throw ruleError({ source, offset }, `syntax error (${error.summary}); ${fixFor(text, offset)}`);
  }
}

function fixFor(text: string, offset: number): string {
  if (text[offset] === '=') return 'compare with ==';
  const isWordy = /\b(and|or|not)\b/i.test(text.replace(/"[^"]*"/g, ''));
  return isWordy ? 'write &&, || and ! for and, or and not' : 'check the operators, quotes and brackets';
}
