import { CasewrightError } from '../base/errors.js';
import { formatPath, type Json } from '../base/json.js';
import type { Random } from '../base/random.js';
import type { Sketch } from '../base/sketch.js';
import { accepts } from './accepts.js';
import { Conflict } from './conflict.js';
import { Field } from './field.js';
import type { SchemaNode } from './node.js';
import type { Location } from './references.js';
import { Sampler, type SampleSettings } from './sample.js';
import { Shape } from './shape.js';
import type { Slot } from './slot.js';
import { upgrade } from './upgrade.js';
import { createValidator, type Validator } from './validator.js';

export interface FillOptions extends SampleSettings {
  random: Random;
  /** Values that must be in the payload. */
  fixed?: Sketch;
  /** A payload to keep as far as the schema allows, and to repair where it doesn't. */
  wish?: Sketch;
}

const ATTEMPTS = 6;

/** A user's JSON Schema, checked and ready to validate and to fill. */
export class Schema {
  readonly node: SchemaNode;
  readonly root: Field;
  /** By Ajv, which compiles the schema on first use. */
  readonly validate: Validator;
  readonly warnings: string[];
  /** The whole schema as one draft 2020-12 document, without Casewright's annotations. */
  readonly standalone: object;
  private readonly shape: Shape;
  private readonly needsAjv: boolean;
  private readonly hasReadOnly: boolean;

  constructor(
    private readonly location: Location,
    private readonly isRequest = false,
  ) {
    const upgraded = upgrade(location, isRequest);
    this.hasReadOnly = upgraded.hasReadOnly;
    this.node = upgraded.root;
    this.root = new Field([this.node]);
    this.shape = new Shape([this.node]);
    this.validate = createValidator(upgraded);
    this.standalone = { ...upgraded.root, $defs: { ...upgraded.definitions } };
    this.warnings = upgraded.warnings;
    this.needsAjv = upgraded.hasUnevaluated;
  }

  /** The schema of what a client sends, which has no `readOnly` field. */
  asRequest(): Schema {
    return this.hasReadOnly && !this.isRequest ? new Schema(this.location, true) : this;
  }

  /** A payload that has passed validation. Throws, naming the keywords at fault, when there is none. */
  fill(options: FillOptions): Json {
    let fault: Conflict | undefined;
    for (let attempt = 0; attempt < ATTEMPTS && fault?.code !== 'limit_exceeded'; attempt++) {
      const wish = attempt < ATTEMPTS / 2 ? options.wish : undefined;
      try {
        const slot: Slot = { shape: this.shape, path: [], fixed: options.fixed, wish, random: options.random };
        const payload = new Sampler(options).valueFor(slot);
        const invalid = !this.needsAjv && accepts(this.node, payload) ? undefined : this.validate(payload);
        if (invalid === undefined) return payload;
        fault ??= new Conflict(this.shape, [], `no valid payload was found: ${invalid}`);
      } catch (thrown) {
        if (!(thrown instanceof Conflict)) throw thrown;
        fault = thrown;
      }
    }
    const { shape, path, reason, code } = fault as Conflict;
    const field = path.length > 0 ? `the field ${formatPath(path)}` : 'the payload';
    throw new CasewrightError(
      code,
      `${shape.place ?? this.root.place}: ${field} cannot be filled: ${reason}; loosen the schema there`,
    );
  }
}
