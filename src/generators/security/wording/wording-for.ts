import { inLanguage } from '../../../populate/phrasebook.js';
import { de } from './de.js';
import { en } from './en.js';
import { es } from './es.js';
import { fr } from './fr.js';
import { it } from './it.js';
import { ja } from './ja.js';
import { pt } from './pt.js';
import { sv } from './sv.js';
import type { Wording } from './wording.js';
import { zh } from './zh.js';

export function wordingFor(locale: string): Wording {
  return inLanguage({ en, es, de, fr, it, pt, sv, zh, ja }, locale);
}
