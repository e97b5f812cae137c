import { arg, type Expr, isOneOf, MACROS } from './expression.js';

const PRECEDENCE: Partial<Record<Expr['op'], number>> = {
  '?:': 1,
  '||': 2,
  '&&': 3,
  '<': 4,
  '<=': 4,
  '>': 4,
  '>=': 4,
  '==': 4,
  '!=': 4,
  in: 4,
  '+': 5,
  '-': 5,
  '*': 6,
  '/': 6,
  '%': 6,
  '!': 7,
};

/** The expression as its author would recognise it. */
export function show(expr: Expr): string {
  return expr.alias ?? spelledOut(expr);
}

/** As `show`, but a `let` is given by its definition. */
export function spelledOut(expr: Expr): string {
  const { op, args, name = '' } = expr;
  if (expr.isImplicit) return show(arg(expr, 0));
  const rank = rankOf(expr);
  const operand = (index: number, least = rank): string => {
    const inner = arg(expr, index);
    return inner.alias === undefined && rankOf(inner) < least ? `(${show(inner)})` : show(inner);
  };
  if (isOneOf(MACROS, op)) return `${operand(0)}.${op}(${writtenName(name)}, ${show(arg(expr, 1))})`;
  switch (op) {
    case 'literal':
      return expr.type === 'duration' ? `duration("${expr.value}s")` : JSON.stringify(expr.value);
    case 'root':
    case 'local':
      return writtenName(name);
    case 'member':
      if (!isIdentifier(name)) return `${operand(0)}[${JSON.stringify(name)}]`;
      return arg(expr, 0).op === 'root' ? name : `${operand(0)}.${name}`;
    case 'index':
      return `${operand(0)}[${show(arg(expr, 1))}]`;
    case 'list':
      return `[${args.map(show).join(', ')}]`;
    case 'has':
      return `has(${show(arg(expr, 0))})`;
    case 'call':
      return `${name}(${args.map(show).join(', ')})`;
    case 'method':
      return `${operand(0)}.${name}(${[...writtenBeside(arg(expr, 0)), ...args.slice(1)].map(show).join(', ')})`;
    case '!':
      return `!${operand(0)}`;
    case '?:':
      return `${operand(0, 2)} ? ${operand(1, 2)} : ${operand(2)}`;
    default:
      return `${operand(0)} ${op} ${operand(1, rank + 1)}`;
  }
}

function rankOf(expr: Expr): number {
  if (!expr.isImplicit) return PRECEDENCE[expr.op] ?? 8;
  return arg(expr, 0).alias === undefined ? rankOf(arg(expr, 0)) : 8;
}

/** The zone in `at.getHours("Asia/Tokyo")` is an argument of the implicit call around `at`. */
function writtenBeside(receiver: Expr): Expr[] {
  return receiver.isImplicit ? receiver.args.slice(1).filter(({ at }) => at !== undefined) : [];
}

/** A macro's variable gets a number, so that inlining a `let` can't capture it. */
function writtenName(name: string): string {
  return name.replace(/__\d+$/, '');
}

const RESERVED =
  /^(true|false|null|in|as|break|const|continue|else|for|function|if|import|let|loop|package|namespace|return|var|void|while|prototype|__proto__|payload)$/;

export function isIdentifier(name: string): boolean {
  return /^[A-Za-z_]\w*$/.test(name) && !RESERVED.test(name);
}
