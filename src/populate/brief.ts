import type { Path } from '../base/json.js';
import type { Sketch } from '../base/sketch.js';
import type { Case, Labels, Move } from '../formats/case.js';
import type { Model } from '../llm/model.js';
import type { Rulebook } from '../rules/language/rulebook.js';
import type { SceneSchema } from '../schema/scene.js';
import type { Spec } from '../suite/suite.js';

/** What is the same for all the cases of a job. */
export interface PopulateContext {
  schema: SceneSchema;
  rulebook: Rulebook;
  specs: readonly Spec[];
  product?: string;
  language: string;
  now: string;
  seed: number;
  /** The user's own opening messages, whose style a model follows. */
  samples?: readonly string[];
  model?: Model;
  advice?: Advice;
  signal?: AbortSignal;
  /** Leaves out the verifier's second look at the finished case. */
  skipsVerifying?: boolean;
}

/** What a model is asked once in a job, when the first case needs it. None of it reaches an expectation. */
export interface Advice {
  /** What a customer asks for where a spec applies. So a writer has a situation, and still never sees the spec. */
  requestFor(specId: string): Promise<string | undefined>;
  dateOrder(): Promise<DateOrder>;
  /** Shows the user a guess that many cases share. Each message is shown once. */
  warn(message: string): void;
  /** For what many cases ask alike: each request is sent once. */
  model: Model;
}

/** Each pair is the scene path of a date, and that of one that cannot be before it. It has no cycle. */
export type DateOrder = [earlier: Path, later: Path][];

/** What makes a case an edge case, where its values alone do not. */
export type Twist = 'on_behalf' | 'exception' | 'unsure';

/**
 * What a generator asks of the populator: one case, with as much settled as code could settle. It is plain data, with no
 * function or class instance in it.
 */
export interface Brief<Task = unknown> {
  id: string;
  kind: Case['kind'];
  labels: Labels;
  spec?: BriefSpec;
  /** Scene values that nothing may change. */
  fixed: Sketch;
  /** The scene paths in `fixed` that are there only to honour `assume`. A model that picks values may try its own. */
  loose?: Path[];
  /** Briefs of one family get the same sampled values, ids apart. */
  family: string;
  /** The scene paths that the case turns on. The message states those that the customer would know. */
  deciding: Path[];
  /** Who picks the numbers and listed values that are still open. A model writes free text either way. */
  valuesBy: 'code' | 'model';
  /** What the populator writes of the customer's request. `story` is a message, with a persona and a goal for later turns. */
  opening: 'story' | 'message' | 'message_if_field' | 'none';
  /** The user's own story or message. */
  given?: { story?: string; message?: string; language: string };
  /** For a model that invents the circumstances: what kind they must be. */
  hint?: string;
  twist?: Twist;
  /** The customer's moves after the request, where they are to do more than agree. */
  moves?: Move[];
  failingTool?: string;
  /** The customer writes about something else. The number picks what. */
  digression?: number;
  /** Coverage does not need it. */
  isExtra?: true;
  /** In place of the suite's. */
  language?: string;
  /** For the generator's `CaseWriter`, which then gives the message and the expectations. */
  task?: Task;
}

export interface BriefSpec {
  id?: string;
  text: string;
  hash: string;
  hasRule: boolean;
  /** Scene paths of the answers that a model works out from the text. */
  answers: { path: Path; mayBeUndecided: boolean }[];
}
