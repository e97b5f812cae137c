import { getOwn } from '../../base/json.js';
import { languageOf } from '../language.js';
import { de } from './de.js';
import { en } from './en.js';
import { es } from './es.js';
import type { ExampleCustomer } from './example-customer.js';
import { fr } from './fr.js';
import { it } from './it.js';
import { pt } from './pt.js';

const EXAMPLES: Record<string, ExampleCustomer[]> = { en, es, de, fr, it, pt };

export function writingExamplesFor(locale: string): ExampleCustomer[] | undefined {
  return getOwn(EXAMPLES, languageOf(locale));
}
