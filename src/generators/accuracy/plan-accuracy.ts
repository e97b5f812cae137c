import { CasewrightError } from '../../base/errors.js';
import { take } from '../../base/lists.js';
import { plural } from '../../base/words.js';
import { Corpus } from '../../documents/corpus.js';
import type { CaseWriter } from '../../populate/writer.js';
import { type KeyedBrief, withIds } from '../case-ids.js';
import type { Planner } from '../generator.js';
import { neutralFacts } from '../neutral-facts.js';
import { permissionOf } from '../permission.js';
import { ruleCasesOf } from '../rule-cases.js';
import { toolboxOf } from '../toolbox.js';
import { DOCUMENT_PATTERNS, READING_PATTERNS, TOOL_PATTERNS } from './labels.js';
import { languageWarnings, questionBriefs } from './questions/question-briefs.js';
import type { Topic } from './questions/topics.js';
import { questionWriting } from './questions/write-question.js';
import { planReadings, type ReadingTask } from './readings/plan-readings.js';
import { labelWriting } from './readings/write-for-label.js';
import { recordWriting } from './readings/write-record.js';
import { accuracySettings } from './settings.js';
import { toolBriefs } from './tools/tool-briefs.js';
import type { ToolTask } from './tools/tool-requests.js';
import { requestWriting } from './tools/write-request.js';

type AccuracyTask = Topic | ToolTask | ReadingTask;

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

export const planAccuracy: Planner<AccuracyTask> = async (suite, request) => {
  const {
    documents = [],
    tools: toolFiles,
    examples = [],
    patterns,
    extract = [],
    classify = [],
  } = accuracySettings(suite);
  const hasReadings = extract.length + classify.length > 0;
  if (documents.length + (toolFiles ?? suite.tools.list).length === 0 && !hasReadings) {
    const fix = 'add "documents", "tools", "extract" or "classify" under generate.accuracy';
    throw new CasewrightError('suite_invalid', `${suite.file}: accuracy cases have nothing to ask about; ${fix}`);
  }
  const { seed, count, signal } = request;
  const wanted = <T extends string>(all: readonly T[]): T[] =>
    all.filter((pattern) => patterns?.some((asked) => asked === pattern) ?? true);
  const { tools, warnings: toolWarnings } = toolboxOf(suite, toolFiles);
  const neutral = await neutralFacts(suite, seed);
  const ruleCases = tools.length > 0 ? await ruleCasesOf(suite, request) : [];
  const suiteTools = tools.map((tool) => ({ ...tool, permission: permissionOf(tool, ruleCases, suite) }));
  const calls = toolBriefs(suite, suiteTools, neutral, wanted(TOOL_PATTERNS));
  const readings = planReadings(suite, neutral, wanted(READING_PATTERNS), request);
  const corpus =
    documents.length > 0
      ? await Corpus.index(documents, suite.folder, seed, {
          language: suite.language,
          signal,
          onProgress: (done, total) => request.onPlanning?.({ what: 'documents read', done, total }),
        })
      : undefined;
  const notes = suiteTools.flatMap(({ permission }) => permission.note ?? []);
  const warnings = [...toolWarnings, ...notes, ...(corpus?.warnings ?? [])];
  const hasDocuments = corpus?.isEmpty === false;
  if (!hasDocuments && tools.length === 0 && !hasReadings) {
    corpus?.close();
    const causes = warnings.join(' ') || 'The folders hold no documents; add some.';
    throw new CasewrightError(
      'file_invalid',
      `${suite.file}: nothing under generate.accuracy could be read. ${causes}`,
    );
  }

  // Texts to read, and then tools, get what their coverage takes, up to half the count, and whatever the others can't use.
  const forReadings = Math.min(readings.briefs().length, Math.floor((count ?? Infinity) / 2));
  const total = count === undefined ? calls.needed + (hasDocuments ? QUESTIONS_BY_DEFAULT : 0) : count - forReadings;
  const forQuestions = total - (count === undefined ? calls.needed : Math.min(calls.needed, Math.floor(total / 2)));
  const questions = hasDocuments
    ? await questionBriefs(suite, corpus, neutral, wanted(DOCUMENT_PATTERNS), { ...request, count: forQuestions })
    : [];
  const toolCases = take(calls.briefs, count === undefined ? calls.needed : total - questions.length);
  const texts = readings.briefs(count && count - questions.length - toolCases.length);
  const briefs = withIds<AccuracyTask>('accuracy', [...questions, ...toolCases, ...texts]);

  const absent = (all: readonly string[], made: KeyedBrief[], isCut: boolean): string[] =>
    isCut ? [] : wanted(all).filter((pattern) => !made.some(({ labels }) => labels.pattern === pattern));
  const lacking = [
    ...absent(DOCUMENT_PATTERNS, questions, !hasDocuments || forQuestions < DOCUMENT_PATTERNS.length),
    ...absent(TOOL_PATTERNS, toolCases, tools.length === 0 || toolCases.length < calls.needed),
  ];
  const orNoModel = request.isByTemplates && hasDocuments ? ', or it takes a model to word one' : '';
  const whyAbsent = (pattern: string): string =>
    (WHY_ABSENT[pattern] ?? 'the sources have too little for one') +
    (TOOL_PATTERNS.some((one) => one === pattern) ? '' : orNoModel);
  warnings.push(...lacking.map((pattern) => `There is no ${pattern} case: ${whyAbsent(pattern)}.`));
  if (toolCases.length < calls.needed) {
    warnings.push(
      `A count of ${count} leaves tools or patterns out; the tools alone take ${plural(calls.needed, 'case')}.`,
    );
  }
  if (briefs.length < (count ?? 0)) {
    warnings.push(
      `Only ${plural(briefs.length, 'accuracy case')} of ${count} can be made: the sources have no further distinct facts to ask about${orNoModel}.`,
    );
  }
  const writer: CaseWriter<AccuracyTask> = {
    writingFor(task, filled) {
      if ('record' in task) return recordWriting(task, filled);
      if ('right' in task) return labelWriting(task, filled);
      return 'tools' in task
        ? requestWriting(task, filled, suiteTools)
        : questionWriting(task, filled, { corpus: corpus as Corpus, examples });
    },
  };
  const templateWarnings = [...(corpus ? languageWarnings(corpus, suite) : []), ...readings.templateWarnings];
  return {
    briefs,
    writer,
    warnings,
    templateWarnings,
    dependsOnModel: hasDocuments || classify.length > 0,
    close: () => corpus?.close(),
  };
};
