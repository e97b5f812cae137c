import type { Suite } from '../suite/suite.js';
import { SpecEditor } from './edit-specs.js';
import { type Review, type ReviewOptions, reviewRules } from './review-rules.js';

export interface DraftJobOptions extends Omit<ReviewOptions, 'onDrafted'> {
  /** Puts the drafts into the suite file, marked as drafts, with what they leave open. */
  write?: boolean;
  onReview?(review: Review): void;
}

export interface DraftReport {
  specs: Review[];
  /** How many of them were drafted just now. */
  drafts: number;
}

/** Drafts a rule for each spec that has none, and lays every rule out for review. */
export async function draftJob(suite: Suite, options: DraftJobOptions): Promise<DraftReport> {
  const editor = options.write ? new SpecEditor(suite) : undefined;
  const specs: Review[] = [];
  try {
    for await (const review of reviewRules(suite, { ...options, onDrafted: (id, keys) => editor?.change(id, keys) })) {
      specs.push(review);
      options.onReview?.(review);
    }
  } finally {
    // A job that is stopped keeps the drafts that it has finished.
    editor?.save();
  }
  return { specs, drafts: specs.filter((review) => 'draft' in review && review.draft).length };
}
