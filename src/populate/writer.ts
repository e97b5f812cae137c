import type { Path } from '../base/json.js';
import type { Random } from '../base/random.js';
import type { Sketch } from '../base/sketch.js';
import type { Expected, Labels, Story } from '../formats/case.js';
import type { Scene } from '../schema/scene.js';
import type { Brief, PopulateContext } from './brief.js';
import type { Writing } from './write-checked.js';

/** A case whose values are filled in, and whose words are still to be written. */
export interface FilledCase {
  brief: Brief;
  context: PopulateContext;
  scene: Scene;
  locale: string;
  /** The writer's own stream. */
  random: Random;
  /** The customer's request, already checked. Empty unless the brief asks for an opening. */
  opening: string;
}

/** What a case says and expects, beyond its values and its rules' answers. */
export interface CaseContent {
  /** Absent where the payload has its message already, or needs none. */
  message?: string;
  story: Story;
  /** Scene values to set exactly. */
  values?: Sketch;
  labels?: Labels;
  expected?: Expected;
  /** Whether the message asks for what the rules decide. If not, their answers are kept but not graded. */
  gradesRules: boolean;
  /** The scene paths of ground-truth fields that the message itself settles. They are graded. */
  stated?: Path[];
  /** Whether a model wrote what is expected. */
  isByModel?: boolean;
  /** A model's words that must not repeat those of an earlier case. */
  uniqueText?: string;
  /** Whether a read-back found that the message agrees with the facts. */
  isReadBack?: boolean;
}

/** Says how a generator's tasks are worded. It calls no model itself; the populator does that, and the checking. */
export interface CaseWriter<Task = unknown> {
  writingFor(task: Task, filled: FilledCase): Writing<CaseContent>;
}
