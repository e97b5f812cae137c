import { z } from 'zod';
import { CasewrightError } from '../../base/errors.js';
import { getAt, type JsonObject } from '../../base/json.js';
import { withValue } from '../../base/sketch.js';
import type { Spec } from '../../suite/suite.js';
import type { RuleCheck, ToolPage } from '../api.js';
import { endpoint } from '../endpoint.js';
import { RequestError } from '../request-error.js';
import { ruleHelpOf } from '../rule-help.js';
import { reviewOf } from '../rule-review.js';
import { toolRowsOf } from '../tool-page.js';
import { jsonObject, ofSuite } from './inputs.js';

/** The suite's value with a rule under one spec. */
function withSpecRule(value: JsonObject, index: number, rule: JsonObject): JsonObject {
  const spec = getAt(value, ['specs', index]);
  const written = typeof spec === 'string' ? { text: spec } : (spec as JsonObject);
  return withValue(value, ['specs', index], { ...written, rule }) as JsonObject;
}

export const RULE_ROUTES = [
  endpoint({
    route: 'POST /api/rules/check',
    summary: 'Check all the rules of a suite, saved or not',
    query: ofSuite,
    body: z.object({ value: jsonObject.optional().describe("In place of the suite file's content.") }),
    gives:
      'The `broken` rules, each with its place; the `findings`, such as conflicts; the `specs`; and `help` on what a rule can name.',
    async handle({ project, query, body }): Promise<RuleCheck> {
      const { editor } = project.workspace(query.suite);
      const { suite, broken } = await editor.loadSound({ value: body.value ?? editor.read().value ?? {} });
      return {
        ...project.plain({ broken, findings: suite.findings }),
        specs: suite.specs.map(({ id, text }) => ({ id, text })),
        help: ruleHelpOf(suite),
      };
    },
  }),

  endpoint({
    route: 'POST /api/tools/check',
    summary: 'The tools of a suite, saved or not',
    query: ofSuite,
    body: z.object({ value: jsonObject.optional().describe("In place of the suite file's content.") }),
    gives: 'The `tools`, each with a `sample` of what it returns; the `broken` CEL; `warnings`; and `help`.',
    async handle({ project, query, body }): Promise<ToolPage> {
      const { editor } = project.workspace(query.suite);
      const { suite, broken } = await editor.loadSound({ value: body.value ?? editor.read().value ?? {} });
      return {
        ...project.plain({ broken, warnings: suite.tools.warnings }),
        tools: await toolRowsOf(suite),
        help: ruleHelpOf(suite),
      };
    },
  }),

  endpoint({
    route: 'POST /api/rules/review',
    summary: 'Lay a rule out as a decision table',
    query: ofSuite,
    body: z.object({ index: z.int().min(0).describe("The spec's place in the list."), rule: jsonObject }),
    gives: 'The `rows`, the points left `open` and the `findings` on it, or an `error`.',
    async handle({ project, query, body: { index, rule } }) {
      const { editor } = project.workspace(query.suite);
      const { value = {} } = editor.read();
      if (!Array.isArray(value.specs) || index >= value.specs.length) {
        throw new RequestError(404, `the suite has no spec at ${index}`);
      }
      try {
        const { suite, broken } = await editor.loadSound({
          value: withSpecRule(value, index, { ...rule, draft: false }),
        });
        const own = broken.find(({ path = [] }) => path[0] === 'specs' && path[1] === index);
        if (own) return project.plain({ error: own.message });
        return await reviewOf(suite, suite.specs[index] as Spec);
      } catch (error) {
        if (!CasewrightError.isInstance(error)) throw error;
        return project.plain({ error: error.message });
      }
    },
  }),
];
