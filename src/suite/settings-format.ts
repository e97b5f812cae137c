import { z } from 'zod';
import type { Kind } from '../formats/case.js';

export const MAX_COUNT = 1_000_000;

/** How one generator's settings are written, under `generate.KIND` in the suite file. */
export interface SettingsFormat {
  kind: Kind;
  settings: z.ZodObject;
  /** The settings that hold `paths`. They are read relative to the suite file. */
  pathSettings?: string[];
}

export const text = z.string().trim().min(1, 'must not be empty');

/** YAML reads `true` and `30` as values, but in a rule they are expressions. */
export const expression = z
  .union([text, z.number(), z.boolean()], 'must be a CEL expression; put it in quotes')
  .transform(String);

const wholeCount = `must be a whole number from 1 to ${MAX_COUNT}`;
export const count = z.int(wholeCount).min(1, wholeCount).max(MAX_COUNT, wholeCount).optional();

export const paths = z
  .union([text, z.array(text)], 'must be a path, or a list of paths')
  .transform((written) => [written].flat())
  .optional();

export const someOf = <const Names extends readonly string[]>(names: Names) =>
  z.array(z.enum(names)).min(1, 'must not be empty').optional();
