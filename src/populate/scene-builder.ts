import { CasewrightError } from '../base/errors.js';
import { getAt, type Json, jsonEqual, type Path } from '../base/json.js';
import { Random } from '../base/random.js';
import { ABSENT, knownPart, matchesSketch, overlay, type Sketch, sketchAt, withValue } from '../base/sketch.js';
import { toSeconds } from '../base/time.js';
import { languageOf, toLocale } from '../languages/language.js';
import { dateIn } from '../rules/functions/zone-offsets.js';
import { nameOf, type Scene } from '../schema/scene.js';
import type { Brief, PopulateContext } from './brief.js';
import { valuesInStory } from './read-story.js';

/** A case's scene while it is being written. It is valid at every step; a change that would break it is repaired. */
export class SceneBuilder {
  scene: Scene;
  fixed: Sketch;
  locale: string;
  /** What the user's story spells out. */
  readonly spelledOut: Sketch;
  readonly repairs = new Set<string>();
  private readonly today: string;

  constructor(
    private readonly brief: Brief,
    private readonly context: PopulateContext,
  ) {
    const { schema, language } = context;
    const { given } = brief;
    this.today = dateIn(context.rulebook.parser.timezone, toSeconds(context.now));
    this.locale = language;
    this.fixed = brief.fixed;
    const stated = given && valuesInStory(schema, [given.story, given.message].join('\n'), language);
    this.spelledOut = stated && this.withOwnLanguage(stated.values);
    if (!context.model) for (const path of stated?.refused ?? []) this.repairs.add(nameOf(path));
    this.makeRoomForMessage();
    for (const { path } of brief.spec?.answers ?? []) {
      this.fixed = withValue(this.fixed, path, sketchAt(this.fixed, path));
    }
    this.scene = this.fill(this.spelledOut);
    const locale = schema.localeOf(this.scene);
    if (locale === undefined || locale === language || !schema.localePath) return;
    // Names and places follow the locale, which is known only once it has been drawn.
    this.locale = locale;
    this.scene = this.fill(
      this.spelledOut,
      withValue(this.fixed, schema.localePath, getAt(this.scene, schema.localePath) as Sketch),
    );
  }

  /** Takes a model's values, on top of `base`, as far as the schema allows, and notes those that it did not. */
  propose(values: [Path, Sketch][], base: Sketch = this.scene): void {
    const stated = values.filter(([, value]) => value !== ABSENT && value !== undefined);
    this.scene = this.fill(
      stated.reduce<Sketch>((wish, [path, value]) => withValue(wish, path, value === '' ? undefined : value), base),
    );
    for (const [path, value] of stated) {
      const kept = getAt(this.scene, path);
      if (!matchesSketch(kept, value) && !jsonEqual(kept, knownPart(value))) this.repairs.add(nameOf(path) || 'input');
    }
    this.locale = this.context.schema.localeOf(this.scene) ?? this.locale;
  }

  /** Leaves these values as they are, until others are proposed. */
  release(paths: Path[]): void {
    this.fixed = paths.reduce((fixed, path) => withValue(fixed, path, undefined), this.fixed);
  }

  /** Sets values that must hold exactly. */
  fix(values: Sketch): void {
    this.fixed = overlay(this.fixed, values);
    this.scene = this.fill(overlay(this.scene, values));
  }

  /** Puts the text in the message field, repaired if it must be. With `insists`, the scene moves to a branch that has one. */
  say(text: string, insists: boolean): void {
    const { message } = this.context.schema;
    if (!message || !(this.hasMessageField || (insists && this.takeBranchFor(text)))) return;
    this.fixed = overlay({ payload: message.place(undefined) }, this.fixed);
    this.propose([[['payload', ...message.layout.textPath], text]]);
  }

  get hasMessageField(): boolean {
    const { message } = this.context.schema;
    return message !== undefined && getAt(this.scene.payload, message.path) !== undefined;
  }

  /** False if the values that are fixed allow no branch with a message. */
  private takeBranchFor(text: string): boolean {
    const { message } = this.context.schema;
    for (const branch of message?.branches ?? []) {
      try {
        const scene = this.fill(this.scene, overlay({ payload: message?.place(branch, text) }, this.fixed));
        if (!matchesSketch(scene.payload, branch)) continue;
        this.fixed = overlay({ payload: branch }, this.fixed);
        this.scene = { ...this.scene, payload: scene.payload };
        return true;
      } catch (error) {
        if (!CasewrightError.isInstance(error)) throw error;
      }
    }
    return false;
  }

  private fill(wish: Sketch, fixed = this.fixed): Scene {
    const { schema, seed, now, model } = this.context;
    const idSeed = new Random(seed, this.brief.id).seed();
    const omitsFreeText = !model || this.brief.opening === 'none';
    const random = new Random(seed, this.brief.family);
    return schema.fill({ random, idSeed, now, today: this.today, locale: this.locale, fixed, wish, omitsFreeText });
  }

  private makeRoomForMessage(): void {
    const { message } = this.context.schema;
    const text = this.brief.given?.message;
    // A message field that only some branches have must not force its branch.
    if (!message || (text === undefined && message.branches)) return;
    if (text !== undefined && !message.allows(text)) {
      const limit = message.maxLength;
      const fault =
        text.length > limit ? `is longer than the schema's ${limit} characters` : 'does not satisfy the schema';
      throw new CasewrightError(
        'case_rejected',
        `the message ${fault}, and is never changed; edit it or loosen the schema`,
      );
    }
    this.fixed = overlay({ payload: message.place(message.branches?.[0], text) }, this.fixed);
  }

  /** A user's story is in a language already, so the locale field names that one unless the story says otherwise. */
  private withOwnLanguage(values: Sketch): Sketch {
    const { schema, language, seed } = this.context;
    const path = schema.localePath;
    if (!path || !schema.fieldAt(path).isRequired || sketchAt(values, path) !== undefined) return values;
    const isOwn = (value: Json): boolean => languageOf(toLocale(String(value)) ?? 'und') === languageOf(language);
    const own = schema.fieldAt(path).values?.filter(isOwn) ?? [];
    return own.length > 0 ? withValue(values, path, new Random(seed, this.brief.id).pick(own)) : values;
  }
}
