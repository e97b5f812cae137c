import { Ajv2020, type ErrorObject, type ValidateFunction } from 'ajv/dist/2020.js';
import { fullFormats } from 'ajv-formats/dist/formats.js';
import { isMultipleOf } from '../base/decimal.js';
import { CasewrightError, messageOf } from '../base/errors.js';
import { formatPath, getAt, type Json } from '../base/json.js';
import { META } from './node.js';
import { patternOf } from './pattern.js';
import type { Upgraded } from './upgrade.js';

/** Says what is wrong with a payload, or nothing when it is valid. */
export type Validator = (payload: Json) => string | undefined;

export function createValidator(schema: Upgraded): Validator {
  let validate: ValidateFunction | undefined;
  return (payload) => {
    validate ??= compile(schema);
    const error = validate(payload) ? undefined : mostTelling(validate.errors ?? []);
    return error && describe(error, payload);
  };
}

/** The first error, unless it only says why one branch of a union failed. */
function mostTelling([first, ...rest]: ErrorObject[]): ErrorObject | undefined {
  const unions = rest.filter(({ keyword }) => keyword === 'anyOf' || keyword === 'oneOf');
  return unions.findLast(({ instancePath }) => first?.instancePath.startsWith(instancePath)) ?? first;
}

function compile({ root, definitions }: Upgraded): ValidateFunction {
  const regExp = Object.assign((source: string) => patternOf(source), { code: 'patternOf' });
  const ajv = new Ajv2020({
    strict: false,
    meta: false,
    validateSchema: false,
    logger: false,
    ownProperties: true,
    inlineRefs: false,
    // Otherwise the generated code nests once for each property, and a wide object overflows the stack.
    allErrors: true,
    formats: fullFormats,
    code: { regExp, optimize: false },
  });
  ajv.removeKeyword('multipleOf').addKeyword({
    keyword: 'multipleOf',
    type: 'number',
    errors: false,
    error: { message: ({ schema }) => `must be a multiple of ${schema}` },
    validate: (step: number, value: number) => isMultipleOf(value, step),
  });
  try {
    return ajv.compile({ ...root, $defs: { ...definitions } });
  } catch (cause) {
    if (cause instanceof RangeError) {
      const message = `${root[META]?.place()}: too long a chain of definitions refer to each other; keep the part that the agent receives`;
      throw new CasewrightError('limit_exceeded', message, { cause });
    }
    const message = `${root[META]?.place()}: the schema cannot be compiled (${messageOf(cause)}); simplify it`;
    throw new CasewrightError('schema_invalid', message, { cause });
  }
}

function describe({ instancePath, keyword, params, message }: ErrorObject, payload: Json): string {
  const keys = instancePath.split('/').slice(1);
  const path = keys.map((key) => (/^\d+$/.test(key) ? Number(key) : key.replaceAll('~1', '/').replaceAll('~0', '~')));
  const place = path.length > 0 ? formatPath(path) : 'the payload';
  const value = getAt(payload, path);
  const shown = typeof value === 'object' && value !== null ? '' : `, but is ${JSON.stringify(value)?.slice(0, 60)}`;
  if (keyword === 'enum') {
    return `${place} must be one of ${JSON.stringify(params.allowedValues).slice(0, 200)}${shown}`;
  }
  if (keyword === 'not') return `${place} is not allowed by the schema`;
  if (keyword === 'required') return `${place} lacks the required field "${params.missingProperty}"`;
  return `${place} ${message}${shown}`;
}
