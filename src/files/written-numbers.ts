// A parser reads 00501 as 501, 1.10 as 1.1, and a long id as the nearest double.
import jsonc from 'jsonc-parser';
import { isMap, isScalar, isSeq } from 'yaml';
import type { Path } from '../base/json.js';

export interface WrittenNumber {
  path: Path;
  written: string;
  value: number;
  /** It is the last key of the path, not the value there. */
  isKey?: boolean;
}

/** More than its spelling is lost: zeros in front, or digits past those that a double holds. */
export function losesDigits({ written, value }: WrittenNumber): boolean {
  const isRounded = /^[+-]?\d+$/.test(written) && Number.isFinite(value) && BigInt(written) !== BigInt(value);
  return /^[+-]?0\d/.test(written) || (isRounded && written !== String(value));
}

export function longNumbersIn(json: string): WrittenNumber[] {
  const found: WrittenNumber[] = [];
  if (!/[\s:,[-]\d{16}/.test(json)) return found;
  jsonc.visit(json, {
    onLiteralValue(value, offset, length, _line, _column, pathOf) {
      const written = json.slice(offset, offset + length);
      if (typeof value === 'number' && losesDigits({ path: [], written, value })) {
        found.push({ path: pathOf(), written, value });
      }
    },
  });
  return found;
}

export function respeltIn(yaml: unknown, path: Path = []): WrittenNumber[] {
  if (isSeq(yaml)) return yaml.items.flatMap((item, index) => respeltIn(item, [...path, index]));
  if (isMap(yaml)) {
    return yaml.items.flatMap(({ key, value }) => {
      const member = [...path, String(isScalar(key) ? key.value : key)];
      return [...respeltIn(key, member).map((number) => ({ ...number, isKey: true })), ...respeltIn(value, member)];
    });
  }
  if (!isScalar(yaml) || typeof yaml.value !== 'number' || yaml.source === undefined) return [];
  return yaml.source === String(yaml.value) ? [] : [{ path, written: yaml.source, value: yaml.value }];
}

export function digitsWarning(place: string, { written, value }: WrittenNumber): string {
  return `${place}: ${written} is read as the number ${value}; put it in quotes to keep its digits`;
}
