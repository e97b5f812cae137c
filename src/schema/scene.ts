import { CasewrightError } from '../core/errors.js';
import { formatPath, getAt, type Json, type Path } from '../core/json.js';
import { toLocale } from '../core/language.js';
import { Random } from '../core/random.js';
import { memberOf } from '../core/sketch.js';
import { nameInWords } from '../core/words.js';
import type { Field } from './field.js';
import { MessageField } from './message-field.js';
import type { FillOptions, Schema } from './schema.js';

/**
 * All that is true of a case: the whole payload, before it is routed, and the facts outside it.
 * A scene path starts with `payload` or `facts`.
 */
export type Scene = { payload: Json; facts?: Json };

/** A scene path as the user knows it: `order.total`. */
export function nameOf(path: Path): string {
  return formatPath(path.slice(1));
}

export interface SceneField {
  path: Path;
  field: Field;
}

/** The payload's schema and the facts' schema, as one. */
export class SceneSchema {
  readonly message: MessageField | undefined;
  /** Every named field, nearest first. */
  readonly fields: SceneField[];
  readonly warnings: string[];
  /** The field whose value sets the language of a case. */
  readonly localePath: Path | undefined;

  constructor(
    readonly payload: Schema,
    readonly facts?: Schema,
  ) {
    this.message = MessageField.find(payload.root);
    this.fields = this.roots.flatMap(([part, { root }]) =>
      root.descendants().map((field) => ({ path: [part, ...field.path], field })),
    );
    this.localePath = this.fields.find(({ path, field }) => isLocaleField(path, field))?.path;
    this.warnings = [...payload.warnings, ...(facts?.warnings ?? []), ...this.checkAnnotations()];
  }

  get roots(): [part: keyof Scene, schema: Schema][] {
    return this.facts
      ? [
          ['payload', this.payload],
          ['facts', this.facts],
        ]
      : [['payload', this.payload]];
  }

  fieldAt([part, ...path]: Path): Field {
    return (part === 'facts' && this.facts ? this.facts : this.payload).root.at(path);
  }

  /** The scene paths of the outermost fields that hold the right answer. */
  get groundTruth(): Path[] {
    const marked = this.fields.filter(
      ({ field }) => field.declares('ground-truth') && !field.parent?.is('ground-truth'),
    );
    return marked.map(({ path }) => path);
  }

  fill(options: FillOptions): Scene {
    const seed = options.random.seed();
    const parts = this.roots.map(([part, schema]) => [
      part,
      schema.fill({
        ...options,
        random: new Random(seed, part),
        fixed: memberOf(options.fixed, part),
        wish: memberOf(options.wish, part),
      }),
    ]);
    return Object.fromEntries(parts) as Scene;
  }

  localeOf(scene: Scene): string | undefined {
    const value = this.localePath && getAt(scene, this.localePath);
    return typeof value === 'string' ? toLocale(value) : undefined;
  }

  /** For a field that holds an answer: a warning, unless it is kept from the agent. */
  leakWarning(path: Path): string | undefined {
    const field = this.fieldAt(path);
    const fix = 'add x-casewright-is-ground-truth: true to keep it back';
    return field.is('ground-truth')
      ? undefined
      : `${field.place}: the agent is being sent the answer in ${nameOf(path)}; ${fix}`;
  }

  /** A list travels whole, so an annotation inside its items can't be honoured. */
  private checkAnnotations(): string[] {
    const inLists = this.fields.filter(
      ({ path }) => path[0] === 'payload' && path.some((key) => typeof key === 'number'),
    );
    const leaked = inLists.find(({ field }) => field.declares('ground-truth') && !field.parent?.is('ground-truth'));
    if (leaked) {
      const fault = `${nameOf(leaked.path)} is ground truth inside a list, which cannot be split; mark the whole list, or move the field out`;
      throw new CasewrightError('schema_invalid', `${leaked.field.place}: ${fault}`);
    }
    return inLists
      .filter(({ field }) => field.declares('session-wide') && !field.parent?.is('session-wide'))
      .map(
        ({ path, field }) =>
          `${field.place}: ${nameOf(path)} is inside a list, so it stays in input; mark the whole list as session-wide`,
      );
  }
}

function isLocaleField(path: Path, field: Field): boolean {
  const isNamedSo = /^((user|customer|session|preferred|ui|display) )?(locale|language|lang)( code| tag)?$/.test(
    nameInWords(field.name),
  );
  const namesLanguages = field.values?.some((value) => typeof value === 'string' && toLocale(value)) ?? true;
  return isNamedSo && namesLanguages && field.types.includes('string') && path.every((key) => typeof key === 'string');
}
