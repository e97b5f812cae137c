import { fullFormats } from 'ajv-formats/dist/formats.js';
import { getOwn } from '../base/json.js';

/** A format that is unknown, or meant for another type, passes. */
export function matchesFormat(name: string, value: string | number): boolean {
  const format = getOwn(fullFormats, name);
  if (format === undefined || format === true) return true;
  const isDefinition = typeof format === 'object' && 'validate' in format;
  const isForNumbers = isDefinition && format.type === 'number';
  if (isForNumbers !== (typeof value === 'number')) return true;
  const check = isDefinition ? format.validate : format;
  if (typeof check === 'function') return (check as (value: string | number) => boolean)(value);
  return new RegExp(check).test(String(value));
}
