// What a schema means, beyond what it demands. The values that are made here keep to it; a user's own need not.
import { getOwn, type Json } from '../base/json.js';
import { accepts } from './accepts.js';
import { LIBRARY_FORMATS } from './library-formats.js';
import type { SchemaNode } from './node.js';
import { patternOf } from './pattern.js';
import type { Shape } from './shape.js';

/** Whether the text is of the shape's format, and holds JSON of the right form where the shape asks for that. */
export function isMeantText(shape: Shape, text: string): boolean {
  if (shape.all('format').some((format) => getOwn(LIBRARY_FORMATS, format)?.test(text) === false)) return false;
  return shape.all('contentSchema').every((node) => {
    try {
      return accepts(node, JSON.parse(text) as Json);
    } catch {
      return false;
    }
  });
}

/**
 * Pydantic writes a decimal as a number or a string, and puts its bounds on the number alone. These are the string
 * branches of such unions, which only spell the number.
 */
export function spellingsOfNumber(shape: Shape): SchemaNode[] {
  const isOnly = (type: string) => (node: SchemaNode) => node.type?.join() === type && !node.enum;
  return shape.all('anyOf').flatMap((branches) => {
    const hasNumber = branches.some(isOnly('number'));
    if (!hasNumber && !branches.some(isOnly('integer'))) return [];
    const isNumeric = ({ pattern, format, examples, description }: SchemaNode): boolean =>
      pattern === undefined
        ? hasNumber && (format ?? examples ?? description) === undefined
        : matchesWhole(pattern, '0') && matchesWhole(pattern, '0.0') && !matchesWhole(pattern, 'a');
    const others = branches.filter((node) => !['number', 'integer', 'null'].some((type) => isOnly(type)(node)));
    return others.every((node) => isOnly('string')(node) && isNumeric(node)) ? others : [];
  });
}

/** How many digits a decimal may have is told only by the pattern of its string. */
export function hasMeantDigits(spellings: SchemaNode[], value: number): boolean {
  return spellings.every(({ pattern }) => pattern === undefined || matchesWhole(pattern, String(value)));
}

/** Pydantic's pattern for a decimal lacks an end, and so matches any text. */
function matchesWhole(pattern: string, text: string): boolean {
  return patternOf(`^(?:${pattern})$`).test(text);
}
