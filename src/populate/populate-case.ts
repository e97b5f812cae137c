import { CasewrightError } from '../base/errors.js';
import { Random } from '../base/random.js';
import type { Case } from '../formats/case.js';
import type { Flag } from '../verify/flag.js';
import { problemsOf } from '../verify/verify-case.js';
import { readBackMark } from '../verify/verify-message.js';
import { assembleCase } from './assemble-case.js';
import type { Brief, PopulateContext } from './brief.js';
import { type Choices, chooseValues } from './choose-values.js';
import { orderedDates } from './date-order.js';
import { writeOpenTexts } from './open-texts.js';
import { openingWriting, writesOpening } from './opening.js';
import { SceneBuilder } from './scene-builder.js';
import { withUngradedTexts } from './ungraded-texts.js';
import { writeChecked } from './write-checked.js';
import type { CaseWriter } from './writer.js';

export interface PopulatedCase {
  case: Case;
  /** Those of `provenance.flags`, with their codes. */
  flags?: Flag[];
  /** A model's words that must not repeat those of an earlier case. */
  uniqueText?: string;
}

/** The one way from a brief to a case. A brief with a `task` needs its generator's `writer`. */
export async function populateCase(brief: Brief, shared: PopulateContext, writer?: CaseWriter): Promise<PopulatedCase> {
  const context = { ...shared, language: brief.given?.language ?? brief.language ?? shared.language };
  const { model, seed, rulebook } = context;

  // Fill: code settles what it can, and a model picks what is left open.
  const builder = new SceneBuilder(brief, context);
  const order = brief.given ? [] : ((await context.advice?.dateOrder()) ?? []);
  const orderDates = (): void => {
    const moved = orderedDates(order, builder, context.now, new Random(seed, brief.family, 'dates'));
    if (moved.length > 0) builder.propose(moved);
  };
  if (order.length > 0) orderDates();
  const choices: Choices =
    model && brief.valuesBy === 'model' ? await chooseValues(model, builder, brief, context) : { answered: [] };
  // Once a model has judged the case, its answer rests on the dates that it chose.
  if (order.length > 0 && brief.valuesBy === 'model' && choices.outcome === undefined) orderDates();
  if (model && brief.valuesBy === 'code' && !writesOpening(brief, builder, choices)) {
    await writeOpenTexts(model, builder, brief, context);
  }

  // Write, check, fall back: first the customer's request, and then what the generator builds on it.
  let written = await writeChecked(await openingWriting(brief, context, builder, choices), model);
  if (writer && brief.task !== undefined) {
    const { scene, locale } = builder;
    const random = new Random(seed, brief.id, 'script');
    const filled = { brief, context, scene, locale, random, opening: written.result.message ?? '' };
    const { result, flags, replaced } = await writeChecked(writer.writingFor(brief.task, filled), model);
    written = { result, flags: [...written.flags, ...flags], replaced: replaced ?? written.replaced };
  }

  // Verify: from the finished case alone, as "casewright check" would.
  const assembled = assembleCase(brief, context, builder, choices, written);
  const testCase = { ...assembled, expected: withUngradedTexts(assembled.expected, rulebook) };
  if (written.result.isReadBack) testCase.provenance.read_back = readBackMark(testCase);
  const [problem] = context.skipsVerifying ? [] : problemsOf(testCase, rulebook);
  if (problem) throw new CasewrightError('case_rejected', `the verifier refused it: ${problem.message}`);
  return { case: testCase, flags: written.flags, uniqueText: written.result.uniqueText };
}
