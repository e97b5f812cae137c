import { CasewrightError } from '../../core/errors.js';
import { DOCUMENT_PATTERNS, TOOL_PATTERNS } from '../../core/labels.js';
import { take } from '../../core/lists.js';
import { plural } from '../../core/words.js';
import { Corpus } from '../../documents/corpus.js';
import { named, type Unnamed } from '../case-ids.js';
import type { Generator } from '../generator.js';
import { neutralFacts, situationsOf } from '../situations.js';
import { readTools } from '../toolbox.js';
import { questionBriefs } from './questions/question-briefs.js';
import { toolBriefs } from './tools/tool-briefs.js';

const QUESTIONS_BY_DEFAULT = 28;

const WHY_ABSENT: Record<string, string> = {
  multi_hop: 'no two documents share a subject or a rare term',
  comparison: 'no two passages give different figures for the same point',
  numeric: 'no sentence has a figure',
  false_premise: 'no sentence has a figure',
  chain: 'no tool finds a value that another takes; an outputSchema says what one returns',
  missing_argument: 'the payload or another tool supplies every required argument',
  near_miss: 'no two tools are alike',
  forbidden_call: "no spec or rule's answer names a tool",
};

export const planAccuracy: Generator = async (suite, request) => {
  const { documents = [], tools: toolFiles = [], examples = [], patterns } = suite.kinds.accuracy ?? {};
  if (documents.length + toolFiles.length === 0) {
    const fix = 'add "documents" or "tools" under generate.accuracy';
    throw new CasewrightError('suite_invalid', `${suite.file}: accuracy cases have nothing to ask about; ${fix}`);
  }
  const { seed, count, signal } = request;
  const wanted = <T extends string>(all: readonly T[]): T[] =>
    all.filter((pattern) => patterns?.includes(pattern) ?? true);
  const { tools, warnings: toolWarnings } = readTools(toolFiles, suite.now);
  const neutral = await neutralFacts(suite, seed);
  const situations = tools.length > 0 ? await situationsOf(suite, request) : [];
  const calls = toolBriefs(suite, { tools, situations, neutral }, wanted(TOOL_PATTERNS));
  const corpus = documents.length > 0 ? await Corpus.index(documents, suite.folder, seed, signal) : undefined;
  const warnings = [...toolWarnings, ...(corpus?.warnings ?? [])];
  const hasDocuments = corpus?.isEmpty === false;
  if (!hasDocuments && tools.length === 0) {
    corpus?.close();
    const causes = warnings.join(' ') || 'The folders hold no documents; add some.';
    throw new CasewrightError(
      'file_invalid',
      `${suite.file}: nothing under generate.accuracy could be read. ${causes}`,
    );
  }

  // Tools get what their coverage takes, up to half the count, and whatever the documents can't use.
  const total = count ?? calls.needed + (hasDocuments ? QUESTIONS_BY_DEFAULT : 0);
  const forQuestions = total - (count === undefined ? calls.needed : Math.min(calls.needed, Math.floor(total / 2)));
  const questions = hasDocuments
    ? questionBriefs(suite, { corpus, examples }, neutral, wanted(DOCUMENT_PATTERNS), forQuestions)
    : [];
  const toolCases = take(calls.briefs, count === undefined ? calls.needed : total - questions.length);
  const briefs = named('accuracy', [...questions, ...toolCases]);

  const absent = (all: readonly string[], made: Unnamed[], isCut: boolean): string[] =>
    isCut ? [] : wanted(all).filter((pattern) => !made.some(({ labels }) => labels.pattern === pattern));
  const lacking = [
    ...absent(DOCUMENT_PATTERNS, questions, !hasDocuments || forQuestions < DOCUMENT_PATTERNS.length),
    ...absent(TOOL_PATTERNS, toolCases, tools.length === 0 || toolCases.length < calls.needed),
  ];
  warnings.push(
    ...lacking.map(
      (pattern) => `There is no ${pattern} case: ${WHY_ABSENT[pattern] ?? 'the sources have too little for one'}.`,
    ),
  );
  if (toolCases.length < calls.needed) {
    warnings.push(
      `A count of ${count} leaves tools or patterns out; the tools alone take ${plural(calls.needed, 'case')}.`,
    );
  }
  if (briefs.length < (count ?? 0)) {
    warnings.push(
      `Only ${plural(briefs.length, 'accuracy case')} of ${count} can be made: the sources have no further distinct facts to ask about.`,
    );
  }
  return { briefs, warnings, close: () => corpus?.close() };
};
