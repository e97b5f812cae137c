import type { Json, JsonObject, Path } from '../../api.js';

/** What every card of the screen gets: the suite's value, and a way to change one place in it. */
export interface Form {
  value: JsonObject;
  set(path: Path, value: Json | undefined): void;
  /** Props for an input of text. Empty text takes the key out. */
  text(...path: Path): { value: string; onChange(text: string): void };
}
