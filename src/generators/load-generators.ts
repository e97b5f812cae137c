import { KINDS, type Kind } from '../formats/case.js';
import type { CaseGenerator } from './generator.js';

/** A generator is found by its folder's name, so that `KINDS` is the only list of them. */
export async function loadGenerator(kind: Kind): Promise<CaseGenerator> {
  const { generator } = (await import(/* @vite-ignore */ `./${kind}/generator.js`)) as { generator: CaseGenerator };
  return generator;
}

export function loadGenerators(): Promise<CaseGenerator[]> {
  return Promise.all(KINDS.map(loadGenerator));
}
