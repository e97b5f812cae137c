import type { ErrorCode } from '../base/errors.js';
import type { Path } from '../base/json.js';
import type { Shape } from './shape.js';

/** Thrown inside `fill` when no value fits. It is no Error, since backtracking throws many and needs no stack. */
export class Conflict {
  constructor(
    readonly shape: Shape,
    readonly path: Path,
    readonly reason: string,
    readonly code: ErrorCode = 'schema_unsatisfiable',
  ) {}
}

/** `minimum 5, maximum 3`: the keywords named that the shape has, with their values. */
export function listKeywords(shape: Shape, ...keywords: Parameters<Shape['all']>[0][]): string {
  const stated = keywords.flatMap((keyword) =>
    shape.all(keyword).map((value) => {
      const isSubschema = [value].flat().some((part) => typeof part === 'object') && keyword !== 'enum';
      const shown = keyword === 'type' ? [value].flat().join(' or ') : JSON.stringify(value).slice(0, 80);
      return isSubschema ? String(keyword) : `${String(keyword)} ${shown}`;
    }),
  );
  return [...new Set(stated)].join(', ');
}
