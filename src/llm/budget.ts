import { CasewrightError } from '../base/errors.js';
import { estimateTokens } from './estimate.js';
import { type Model, type OpenModel, through } from './model.js';

/** Refuses the calls that would take the model past `tokens`, in and out together. */
export function withinBudget(model: OpenModel, tokens: number): Model {
  const spent = (): number => model.usage.inputTokens + model.usage.outputTokens;
  const open = new Set<Promise<unknown>>();
  let [reserved, estimated] = [0, 0];
  // Estimates are scaled by what earlier calls really used. Until one has finished, only one call is open.
  const fits = (guess: number): boolean => {
    if (estimated === 0) return open.size === 0 && guess <= tokens;
    return spent() + ((reserved + guess) * spent()) / estimated <= tokens;
  };

  return through(model, async (request) => {
    const { inputTokens, outputTokens } = estimateTokens(request);
    const guess = inputTokens + outputTokens;
    while (!fits(guess)) {
      if (open.size === 0) {
        const message = `the budget of ${tokens.toLocaleString('en')} tokens is spent; run again to go on, or raise --budget`;
        throw new CasewrightError('budget_spent', message);
      }
      await Promise.race(open);
    }
    reserved += guess;
    const reply = model.ask(request);
    const settled: Promise<unknown> = reply
      .then(
        () => {
          estimated += guess;
        },
        () => undefined,
      )
      .finally(() => {
        reserved -= guess;
        open.delete(settled);
      });
    open.add(settled);
    return reply;
  });
}
