import type { Case, Expected, Labels, Story } from '../core/case.js';
import type { Path } from '../core/json.js';
import type { Random } from '../core/random.js';
import type { Sketch } from '../core/sketch.js';
import type { Model } from '../llm/model.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { Scene, SceneSchema } from '../schema/scene.js';

/** What is the same for all the cases of a job. */
export interface Setting {
  schema: SceneSchema;
  rulebook: Rulebook;
  product?: string;
  language: string;
  now: string;
  seed: number;
  model?: Model;
  signal?: AbortSignal;
}

/** What makes a case an edge case, where its values alone do not. */
export type Twist = 'on_behalf' | 'exception' | 'unsure';

/** What a generator asks of the populator: one case, with as much already settled as code could settle. */
export interface Brief {
  id: string;
  kind: Case['kind'];
  labels: Labels;
  spec?: BriefSpec;
  /** Scene values that nothing may change. */
  fixed: Sketch;
  /** Briefs of one family get the same sampled values, ids apart. */
  family: string;
  /** The scene paths that the case turns on. The message states those that the customer would know. */
  deciding: Path[];
  /** Who picks the numbers and listed values that are still open. A model writes free text either way. */
  valuesBy: 'code' | 'model';
  /** The user's own story or message. */
  given?: { story?: string; message?: string; language: string };
  /** For a model that invents the situation: what kind it must be. */
  situation?: string;
  twist?: Twist;
  /** The customer writes about something else. The number picks what. */
  digression?: number;
  /** In place of the suite's. */
  language?: string;
  /** For a generator that has its own words and expectations. It is called once the scene is filled. */
  author?: (sitting: Sitting) => Promise<Script>;
}

/** What an author has to work with. */
export interface Sitting {
  setting: Setting;
  scene: Scene;
  locale: string;
  random: Random;
  /** The message of a customer who comes about the brief's deciding facts: a template's, and a model's if there is one. */
  opening(): Promise<{ template: string; written?: { words: string; message: string } }>;
}

export interface Script {
  message: string;
  /** Scene values to set exactly. */
  values?: Sketch;
  labels?: Labels;
  story: Story;
  expected: Expected;
  /** Whether the message asks for what the rules decide. If not, their answers are kept but not graded. */
  gradesRules?: boolean;
  /** Whether a model wrote what is expected. */
  isByModel?: boolean;
  /** The model's own part of the message. */
  words?: string;
  /** Why a template stands in for what the model wrote, and what that was. */
  flags?: string[];
  replaced?: string;
}

export interface BriefSpec {
  id?: string;
  text: string;
  hash: string;
  hasRule: boolean;
  /** Scene paths of the answers that a model works out from the text. */
  answers: { path: Path; mayBeUndecided: boolean }[];
}
