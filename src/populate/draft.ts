import { CasewrightError } from '../core/errors.js';
import { getAt, type Json, jsonEqual, type Path } from '../core/json.js';
import { languageOf, toLocale } from '../core/language.js';
import { Random } from '../core/random.js';
import { ABSENT, knownPart, matchesSketch, overlay, type Sketch, sketchAt, withValue } from '../core/sketch.js';
import { nameOf, type Scene } from '../schema/scene.js';
import type { Brief, Setting } from './brief.js';
import { valuesInStory } from './read-story.js';

/** A case's scene while it is being written. It is valid at every step; a change that would break it is repaired. */
export class Draft {
  scene: Scene;
  fixed: Sketch;
  locale: string;
  /** What the user's story spells out. */
  readonly spelledOut: Sketch;
  readonly repairs = new Set<string>();

  constructor(
    private readonly brief: Brief,
    private readonly setting: Setting,
  ) {
    const { schema, language } = setting;
    const { given } = brief;
    this.locale = language;
    this.fixed = brief.fixed;
    this.spelledOut = given && this.withOwnLanguage(valuesInStory(schema, [given.story, given.message].join('\n')));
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
    this.locale = this.setting.schema.localeOf(this.scene) ?? this.locale;
  }

  /** Sets values that must hold exactly. */
  fix(values: Sketch): void {
    this.fixed = overlay(this.fixed, values);
    this.scene = this.fill(overlay(this.scene, values));
  }

  /** Puts the text in the message field, repaired if it must be. */
  say(text: string): void {
    if (this.messagePath) this.propose([[this.messagePath, text]]);
  }

  /** Where the message's text goes, if this scene has a place for it. */
  get messagePath(): Path | undefined {
    const { message } = this.setting.schema;
    return message?.read(this.scene.payload) === undefined ? undefined : ['payload', ...message.text.path];
  }

  private fill(wish: Sketch, fixed = this.fixed): Scene {
    const { schema, seed, now } = this.setting;
    const idSeed = new Random(seed, this.brief.id).seed();
    return schema.fill({ random: new Random(seed, this.brief.family), idSeed, now, locale: this.locale, fixed, wish });
  }

  private makeRoomForMessage(): void {
    const { message } = this.setting.schema;
    const text = this.brief.given?.message;
    // A message field that only some branches have must not force its branch.
    if (!message || (text === undefined && message.field.certain.length === 0)) return;
    if (text !== undefined && !message.text.allows(text)) {
      const limit = message.text.keyword('maxLength');
      const fault =
        limit !== undefined && text.length > limit
          ? `is longer than the schema's ${limit} characters`
          : 'does not satisfy the schema';
      throw new CasewrightError(
        'case_rejected',
        `the message ${fault}, and is never changed; edit it or loosen the schema`,
      );
    }
    const path = ['payload', ...message.path];
    if (sketchAt(this.fixed, path) === undefined) this.fixed = withValue(this.fixed, path, message.holding(text));
  }

  /** A user's story is in a language already, so the locale field names that one unless the story says otherwise. */
  private withOwnLanguage(values: Sketch): Sketch {
    const { schema, language, seed } = this.setting;
    const path = schema.localePath;
    if (!path || !schema.fieldAt(path).isRequired || sketchAt(values, path) !== undefined) return values;
    const isOwn = (value: Json): boolean => languageOf(toLocale(String(value)) ?? 'und') === languageOf(language);
    const own = schema.fieldAt(path).values?.filter(isOwn) ?? [];
    return own.length > 0 ? withValue(values, path, new Random(seed, this.brief.id).pick(own)) : values;
  }
}
