import { z } from 'zod';
import { answerJob, specNamed } from '../../app/answer-job.js';
import { checkRuleJob, type RuleReport, saveRuleJob } from '../../app/rule-job.js';
import { wordsJob } from '../../app/words-job.js';
import { CasewrightError } from '../../base/errors.js';
import type { JsonObject } from '../../base/json.js';
import { shorten } from '../../base/words.js';
import { answerFields, celFor, fieldLine, memberLines, readableFields } from '../../policy/drafting/describe-fields.js';
import { answerInWords } from '../../policy/drafting/word-question.js';
import { sentenceLines } from '../../policy/review/rule-sentences.js';
import { show } from '../../rules/language/show.js';
import { nameOf } from '../../schema/scene.js';
import type { Spec, Suite } from '../../suite/suite.js';
import { listing, mcpTool } from '../tool.js';
import { questionLine } from './question-lines.js';

const MAX_ARGUMENTS = 40;

const spec = z.string().describe("The spec's id.");
// The suite's own checks give better messages than a schema would.
const rule = z.looseObject({}) as unknown as z.ZodType<JsonObject>;
const PROPOSAL = {
  spec,
  rule: rule.describe('As in the suite file: when, let, expect, calls, says, state. Each value is CEL in a string.'),
  others: z.array(rule).max(3).optional().describe('Other readings of the text, for the solver to compare with it.'),
  lines: z
    .string()
    .optional()
    .describe('The lines of the policy that it restates, such as "3, 41-48". It may start a new spec.'),
  text: z.string().optional().describe('For a new spec in a suite with no policy file.'),
};

const OUTCOMES = {
  kept: 'The rule stays.',
  corrected: 'The draft now agrees with it.',
  removed: 'No draft agreed with it, so the spec has no rule; save another.',
};

export const RULE_TOOLS = [
  mcpTool({
    name: 'read_suite',
    description:
      'The specs, and the fields and tools that a rule may use. With "spec": its text, its rule in CEL and in plain words, and example rows to show the user.',
    input: { spec: spec.optional() },
    effect: 'reads',
    async call({ spec: id }, { folder, file, job }) {
      const suite = await folder.suiteToMend(file);
      if (id === undefined) return overviewOf(suite);
      const one = specNamed(suite, id);
      const compiled = suite.rulebook.ruleOf(id);
      const { sentences = [], examples = [] } = compiled ? await wordsJob(suite, one, compiled, job) : {};
      return [
        `${id} (${standingOf(one)}): ${one.text}`,
        one.rule && `Rule: ${JSON.stringify(one.rule)}`,
        ...sentenceLines(sentences),
        ...listing(
          'For example:',
          examples.map(({ facts, answers }) => `${facts.join('; ')} => ${answers.join('; ')}`),
        ),
        ...listing('Open:', one.open.map(questionLine)),
        ...listing(
          'A person has said, and every rule must agree:',
          one.examples.map((example) => JSON.stringify(example)),
        ),
      ];
    },
  }),

  mcpTool({
    name: 'check_rule',
    description:
      'Check a rule without saving it: types, dead branches, conflicts, numbers of the text that it lacks, and a case on which it differs from other readings or from the saved rule.',
    input: PROPOSAL,
    effect: 'reads',
    async call(proposal, { folder, file, job }) {
      const report = await checkRuleJob(folder.existing(file), { ...proposal, env: folder.env, signal: job.signal });
      const changes = report.changes?.map(
        ({ question, answers: [ours = {}, saved = {}] = [] }) =>
          `${question} Yours: ${answerInWords(ours)}. Saved: ${answerInWords(saved)}.`,
      );
      return [
        'The rule loads.',
        ...reportLines(report, proposal.others),
        ...listing('It differs from the saved rule:', changes ?? []),
        changes?.length === 0 && 'No case was found on which its results differ from those of the saved rule.',
        'In plain words; compare this with the policy:',
        ...sentenceLines(report.sentences),
      ];
    },
  }),

  mcpTool({
    name: 'save_rule',
    description:
      'Check a rule and save it as a draft. Where other readings differ from it, no case is graded until the user answers.',
    input: {
      ...PROPOSAL,
      open: z.array(z.string().min(1)).optional().describe('What the text leaves open, or no field can express.'),
      replace: z.boolean().optional().describe("The user has agreed to replace an accepted rule, or the spec's text."),
    },
    effect: 'writes',
    async call({ replace, ...proposal }, { folder, file, job }) {
      const report = await saveRuleJob(folder.existing(file), {
        ...proposal,
        replaces: replace,
        env: folder.env,
        signal: job.signal,
      });
      return [`Saved the rule of "${proposal.spec}" as a draft.`, ...reportLines(report, proposal.others)];
    },
  }),

  mcpTool({
    name: 'answer_question',
    description:
      "Save the user's answer to an open question as an example, which binds every later rule. Ask them first; never answer it yourself.",
    input: {
      spec,
      question: z.string().min(1).describe('Its words, or enough of their start to tell it from the others.'),
      choice: z
        .int()
        .min(1)
        .optional()
        .describe('The number of their answer. A question with no choices is only closed.'),
    },
    effect: 'writes',
    async call({ spec: id, question: words, choice }, { folder, file }) {
      const suite = await folder.suite(file);
      const { open } = specNamed(suite, id);
      const exact = open.filter((one) => [one.question, questionLine(one)].includes(words));
      const [asked, other] = exact.length > 0 ? exact : open.filter((one) => one.question.startsWith(words));
      if (!asked || other) {
        const fault = `${asked ? 'several open questions' : 'no open question'} of "${id}" starts so; list_gaps has their words`;
        throw new CasewrightError('option_invalid', fault);
      }
      const { question, given, answers = [] } = asked;
      const expect = choice === undefined ? undefined : answers[choice - 1];
      if (!expect && (choice !== undefined || answers.length > 0)) {
        const fix =
          answers.length > 0 ? `give a choice from 1 to ${answers.length}` : 'leave it out, since there are none';
        throw new CasewrightError('option_invalid', `choice: ${fix}`);
      }
      const { rule: outcome } = await answerJob(suite, {
        spec: id,
        question,
        example: given && expect && { given, expect },
      });
      return [expect ? `Saved as an example. ${OUTCOMES[outcome]}` : 'Closed the question.'];
    },
  }),
];

function standingOf({ rule, always }: Spec): string {
  if (rule) return rule.draft ? 'draft' : 'accepted rule';
  return always ? 'judged on every conversation' : 'no rule';
}

function reportLines({ findings, questions }: RuleReport, others: JsonObject[] = []): (string | false)[] {
  return [
    ...listing('The checker finds:', findings),
    ...listing('The readings differ. Ask the user:', questions.map(questionLine)),
    others.length > 0 && questions.length === 0 && 'No case was found on which the readings differ.',
  ];
}

function overviewOf({ specs, rulebook, tools }: Suite): (string | false)[] {
  const { schema, parser, assumptions, now } = rulebook;
  const titled = (title: string, lines: string[]): string[] => (lines.length > 0 ? [title, ...lines] : []);
  const fields = readableFields(schema, '', Infinity).map(({ path, field }) => fieldLine(celFor(path), field));
  const definitions = tools.list.flatMap(({ name, input }) => [
    `- ${name}${tools.writes.includes(name) ? ' (writes)' : ''}`,
    ...memberLines(input.root, MAX_ARGUMENTS).map((line) => `  ${line}`),
  ]);
  return [
    ...listing(
      'Specs:',
      specs.map((one) => `${one.id} (${standingOf(one)}): ${shorten(one.text.replace(/\s+/g, ' '), 80)}`),
    ),
    `Now is ${now}, in the time zone ${parser.timezone}.`,
    ...titled('Fields that a rule may read:', fields),
    fields.length === 0 && 'A rule has no field to read yet. Add a JSON Schema under "facts" in the suite file.',
    ...titled(
      'Answers, for "expect":',
      answerFields(schema).map(({ path, field }) => fieldLine(nameOf(path), field)),
    ),
    ...listing(
      'Defined for every rule:',
      [...parser.definitions].map(([name, cel]) => `${name} = ${cel.trim()}`),
    ),
    ...listing('True of every case:', assumptions.map(show)),
    ...titled('Tools, for "calls":', definitions),
  ];
}
