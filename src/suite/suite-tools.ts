import { isObject, type Path } from '../base/json.js';
import { suggest } from '../base/words.js';
import type { Document } from '../files/read-document.js';
import type { Meaning } from '../rules/language/access.js';
import { type Expr, pathsReadBy } from '../rules/language/expression.js';
import { type Formula, formulaOf } from '../rules/language/formula.js';
import type { RuleParser } from '../rules/language/parse.js';
import { requireType, typingOf } from '../rules/language/typing.js';
import { defaultWrites } from '../tools/default-writes.js';
import { type DefinedTool, readTools } from '../tools/read-tools.js';
import { suiteError } from './suite-file.js';
import type { AnswerFormat, ToolsFormat } from './tools-format.js';

/** One entry of `tools.results`. Without `returns`, the tool answers as one that has no entry does. */
export interface ToolAnswer {
  if?: Formula;
  returns?: Formula;
  /** The scene paths that `returns` reads. */
  reads: Path[];
}

/** The `tools` key, read and checked. A suite without the key has an empty list. */
export interface SuiteTools {
  list: DefinedTool[];
  /** The names of the tools that change something. */
  writes: string[];
  /** Whether `writes` was written, not worked out. */
  declaresWrites: boolean;
  /** The writes that only pass the matter to a person, if the suite says which. */
  handOvers?: string[];
  isServed: boolean;
  /** The one address that they are served at, with `${VAR}` as it was written. */
  address?: string;
  /** By a tool's name. The first entry whose `if` holds gives the answer. */
  results: Map<string, ToolAnswer[]>;
  warnings: string[];
}

export interface ToolsReading {
  document: Document;
  /** It knows the suite's schemas and `let`s. */
  parser: RuleParser;
  /** What the server under `mcp` listed. */
  listed?: Document;
  pathOf(written: string, at: Path): string;
}

export function readSuiteTools(written: ToolsFormat, { document, parser, listed, pathOf }: ToolsReading): SuiteTools {
  const files = written.file?.map((file) => pathOf(file, ['tools', 'file']));
  const { tools: list, warnings } = readTools([...(files ?? []), ...(listed ? [listed] : [])], parser.now);
  const isServed = written.results !== undefined;
  if ((files ?? listed) && list.length === 0) {
    throw suiteError(
      document,
      ['tools', files ? 'file' : 'mcp'],
      `no tool could be read. ${warnings.join(' ')}`.trim(),
    );
  }
  if (isServed && list.length === 0) {
    throw suiteError(document, ['tools', 'results'], 'there are no tools to serve; add "file" with their definitions');
  }

  if (!isServed && written.address !== undefined) {
    throw suiteError(document, ['tools', 'address'], 'nothing is served there; add "results", which may be empty');
  }

  const toolNamed = (name: string, at: Path): DefinedTool => {
    const tool = list.find((one) => one.name === name);
    if (tool) return tool;
    const names = list.map((one) => one.name);
    throw suiteError(document, at, `unknown tool "${name}"${suggest(name, names)}`);
  };
  // Tools that are not defined can still be named, for an agent that reports its own calls.
  for (const key of list.length > 0 ? (['writes', 'hand_overs'] as const) : []) {
    for (const [index, name] of (written[key] ?? []).entries()) toolNamed(name, ['tools', key, index]);
  }
  const results = Object.entries(written.results ?? {}).map(([name, entries]): [string, ToolAnswer[]] => {
    const at = ['tools', 'results', name];
    const own = parser.fork();
    const args = typingOf(['args', 'args'], toolNamed(name, at).input.root);
    own.bind('args', { op: 'local', name: 'args', args: [], ...args, type: 'object' });
    return Array.isArray(entries)
      ? [name, entries.map((entry, index) => answerOf(entry, [...at, index], own, document))]
      : [name, [answerOf(entries, at, own, document)]];
  });
  return {
    list,
    writes: written.writes ?? defaultWrites(list),
    declaresWrites: written.writes !== undefined,
    handOvers: written.hand_overs,
    isServed,
    address: written.address,
    results: new Map(results),
    warnings,
  };
}

/** Unless the suite lists its writes, a tool that `calls` names is one, if its own definition does not deny that. */
export function withCalledTools(tools: SuiteTools, called: string[]): SuiteTools {
  if (tools.declaresWrites) return tools;
  const isRead = (name: string): boolean => tools.list.some((tool) => tool.name === name && tool.isReadOnly === true);
  return { ...tools, writes: [...new Set([...tools.writes, ...called.filter((name) => !isRead(name))])] };
}

function answerOf(entry: AnswerFormat, at: Path, parser: RuleParser, document: Document): ToolAnswer {
  const sourceOf = (value: unknown, path: Path) => ({ text: String(value), place: document.placeOf(path) });
  const returned: Meaning[] = [];
  const formulaAt = (value: unknown, path: Path): Formula => {
    if (Array.isArray(value)) return { items: value.map((item, index) => formulaAt(item, [...path, index])) };
    if (isObject(value)) {
      return { members: Object.entries(value).map(([key, member]) => [key, formulaAt(member, [...path, key])]) };
    }
    const meaning = parser.parseValue(sourceOf(value, path));
    returned.push(meaning);
    return formulaOf(meaning);
  };
  const condition = entry.if === undefined ? undefined : parser.parse(sourceOf(entry.if, [...at, 'if']));
  return {
    if: condition && formulaOf(requireType(condition, 'bool')),
    returns: entry.returns === undefined ? undefined : formulaAt(entry.returns, [...at, 'returns']),
    reads: returned.flatMap(expressionsIn).flatMap((expr) => pathsReadBy([expr])),
  };
}

function expressionsIn(meaning: Meaning): Expr[] {
  return meaning instanceof Map ? [...meaning.values()].flatMap(expressionsIn) : [meaning];
}
