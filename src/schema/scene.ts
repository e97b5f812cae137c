import { CasewrightError } from '../base/errors.js';
import { formatPath, getAt, type Json, type Path, startsWithPath } from '../base/json.js';
import { Random } from '../base/random.js';
import { memberOf } from '../base/sketch.js';
import { nameInWords } from '../base/words.js';
import { toLocale } from '../languages/language.js';
import type { Field } from './field.js';
import { knobsOf } from './knobs.js';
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
  readonly payload: Schema;
  readonly message: MessageField | undefined;
  /** Scene paths of the fields that steer the model or the transport. They are left out unless something needs them. */
  readonly knobs: Path[];
  /** Every named field, nearest first. */
  readonly fields: SceneField[];
  readonly warnings: string[];
  /** The field whose value sets the language of a case. */
  readonly localePath: Path | undefined;

  constructor(
    given: Schema,
    readonly facts?: Schema,
  ) {
    const payload = given.asRequest();
    this.payload = payload;
    this.message = MessageField.find(payload);
    this.knobs = this.message ? knobsOf(payload.root, this.message).map((path) => ['payload', ...path]) : [];
    this.fields = this.roots.flatMap(([part, { root }]) =>
      root.descendants().map((field) => ({ path: [part, ...field.path], field })),
    );
    this.localePath = this.fields.find(({ path, field }) => isLocaleField(path, field) && !this.isInKnob(path))?.path;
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

  /** Whether a scene path is in the message or in a knob, and so says nothing of the customer's circumstances. */
  isPlumbing(path: Path): boolean {
    const isMessage = this.message && path[0] === 'payload' && startsWithPath(path.slice(1), this.message.path);
    return isMessage || this.isInKnob(path);
  }

  isInKnob(path: Path): boolean {
    return this.knobs.some((knob) => startsWithPath(path, knob));
  }

  /** Whether a scene path is in a field that only the server may write. */
  isReadOnly(path: Path): boolean {
    return path.some((_, depth) => this.fieldAt(path.slice(0, depth + 1)).certain.some((node) => node.readOnly));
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
        isBare: part === 'payload' ? this.isBare : undefined,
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

  /** A chat starts with its opening message and nothing else. Most schemas have no such part, and are spared the test. */
  private get isBare(): ((path: Path) => boolean) | undefined {
    const { message, knobs } = this;
    const history = message?.layout.history?.path;
    if (!message || (message.isPlain && knobs.length === 0 && !history)) return undefined;
    return (path) => this.isPlumbing(['payload', ...path]) || (history !== undefined && startsWithPath(path, history));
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
    const strays = inLists
      .filter(({ field }) => field.declares('session-wide') && !field.parent?.is('session-wide'))
      .map(
        ({ path, field }) =>
          `${field.place}: ${nameOf(path)} is inside a list, so it stays in input; mark the whole list as session-wide`,
      );
    const isWrittenTold = (field?: Field): boolean =>
      field !== undefined && (field.isMarked('told') || isWrittenTold(field.parent));
    const given = this.fields
      .filter(({ path, field }) => path[0] === 'facts' && field.is('told') && !isWrittenTold(field))
      .filter(({ field }) => !field.types.includes('array') && !field.types.includes('object'))
      .map(
        ({ path, field }) =>
          `${field.place}: the customer will tell ${nameOf(path)} too, since a list is told whole; mark the whole list, or move that fact to another`,
      );
    return [...strays, ...given];
  }
}

function isLocaleField(path: Path, field: Field): boolean {
  const isNamedSo = /^((user|customer|session|preferred|ui|display) )?(locale|language|lang)( code| tag)?$/.test(
    nameInWords(field.name),
  );
  const namesLanguages = field.values?.some((value) => typeof value === 'string' && toLocale(value)) ?? true;
  return isNamedSo && namesLanguages && field.types.includes('string') && path.every((key) => typeof key === 'string');
}
