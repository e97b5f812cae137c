import { anyOf } from './any-of.js';

const LOWER_BOUND = anyOf(
  /\d[^\d.]{0,20} (or (more|over|older|above|longer|later)|and (over|above|up)|oder mehr|ou plus|o más|o più|ou mais)(?!\p{L})/u,
  /(?<!\p{L})(over|above|after|(more|longer|older) than|at least|ab( de[mr])?|über|nach|mehr als|mindestens|plus de|dès|au moins) \p{Sc}?\d/u,
  /(?<!\p{L})(partir d[eoua]|más de|mais de|più di|oltre( i)?|almeno|al menos|pelo menos|acima de|superior(es?|i)? a) \p{Sc}?\d/u,
  /\d\+|\d\S{0,3}以上|[>≥] ?\d/,
);

/** Whether a text says that something holds from a figure upwards. */
export const hasLowerBound = (text: string): boolean => LOWER_BOUND.test(text);
