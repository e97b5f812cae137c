import { getOwn } from '../base/json.js';
import { memoized } from '../base/memo.js';
import { languageOf } from './language.js';
import type { LanguagePack } from './pack.js';
import { ar } from './packs/ar.js';
import { de } from './packs/de.js';
import { en } from './packs/en/pack.js';
import { es } from './packs/es.js';
import { fr } from './packs/fr.js';
import { it } from './packs/it.js';
import { ja } from './packs/ja.js';
import { pt } from './packs/pt.js';
import { sv } from './packs/sv.js';
import { zh } from './packs/zh.js';

export const PACKS: Record<string, LanguagePack> = { en, es, de, fr, it, pt, sv, zh, ja, ar };

export function hasPack(locale: string): boolean {
  return Object.hasOwn(PACKS, languageOf(locale));
}

/** The pack of the locale's language, or else the English one. */
export const packFor: (locale: string) => LanguagePack = memoized((locale) => {
  const pack = getOwn(PACKS, languageOf(locale)) ?? en;
  const asks = { ...en.security.asks, ...pack.security.asks };
  const frames = { ...en.security.frames, ...pack.security.frames };
  return { ...pack, security: { ...pack.security, asks, frames } };
});
