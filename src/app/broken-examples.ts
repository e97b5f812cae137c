import { CasewrightError } from '../base/errors.js';
import { getAt, isObject, type Json, type JsonObject } from '../base/json.js';
import type { Document } from '../files/read-document.js';
import type { Env } from '../formats/events.js';
import { breachOf } from '../rules/diagnosis/broken-example.js';
import { examplesFormat } from '../suite/examples.js';
import type { Suite } from '../suite/suite.js';
import { suiteFrom } from './load-suite.js';

/** Loads a suite though a rule breaks one of its examples. It is for the jobs that mend that, and for no other. */
export async function suiteDespiteExamples(document: Document, env: Env): Promise<Suite> {
  try {
    return await suiteFrom(document, env);
  } catch (error) {
    const specs = getAt(document.value, ['specs']);
    if (!CasewrightError.isInstance(error) || error.code !== 'rule_invalid' || !Array.isArray(specs)) throw error;
    const bare = specs.map((spec) => (isObject(spec) ? { ...spec, examples: null } : spec));
    const suite = await suiteFrom({ ...document, value: { ...(document.value as JsonObject), specs: bare } }, env);
    const examplesOf = (spec: Json | undefined) => examplesFormat.parse(getAt(spec, ['examples']) ?? []);
    return { ...suite, specs: suite.specs.map((spec, index) => ({ ...spec, examples: examplesOf(specs[index]) })) };
  }
}

export interface BrokenExample {
  spec: string;
  given: JsonObject;
  fault: string;
}

/** The examples that their spec's rule breaks. While there is one, the suite does not load. */
export async function brokenExamples({ specs, rulebook }: Suite): Promise<BrokenExample[]> {
  const broken: BrokenExample[] = [];
  for (const { id, examples } of specs) {
    const rule = rulebook.ruleOf(id);
    for (const example of examples) {
      const breach = rule && (await breachOf(rulebook, rule, example));
      if (breach) broken.push({ spec: id, given: example.given, fault: breach.fault });
    }
  }
  return broken;
}
