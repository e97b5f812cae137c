import { z } from 'zod';
import type { Json, JsonObject } from '../../base/json.js';

export const ofSuite = z.object({
  suite: z.string().describe("The suite file's path in the project, such as casewright.yaml."),
});

export const ofAnySuite = ofSuite.extend({
  mayBeNew: z.stringbool().optional().describe('Gives the version "new" in place of a 404.'),
});

export const paging = {
  offset: z.coerce.number().int().min(0).default(0),
  limit: z.coerce.number().int().min(1).max(10_000).default(100),
};

export const modelChoice = {
  model: z.string().max(300).optional().describe("One of the project's models. The default is the first."),
  baseUrl: z.string().max(2000).optional().describe('For ollama: and compatible:.'),
};

export const jsonObject = z.record(z.string(), z.unknown()) as unknown as z.ZodType<JsonObject>;

export const suiteEdit = {
  value: jsonObject.describe("The suite file's content."),
  schema: (z.unknown() as z.ZodType<Json>)
    .optional()
    .describe("The input's schema. It is kept wherever the suite keeps it."),
  schemaTexts: z
    .object({ input: z.string().optional(), facts: z.string().optional() })
    .optional()
    .describe('In place of `schema`: each schema as JSON text, in which long numbers keep their digits.'),
};
