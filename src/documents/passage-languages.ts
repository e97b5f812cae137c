import { languageOfLabels, languageOfProse } from '../languages/document-words.js';
import type { Passage } from './passages.js';

const SAMPLES = 4;
/** A shorter text tells too little. */
const TELLING_LENGTH = 50;

const textOf = (passages: Passage[]): string =>
  passages
    .flatMap(({ subject, heading, sentences }) => [subject, heading, ...sentences.map(({ text }) => text)])
    .filter((text, at, all) => all.indexOf(text) === at)
    .join(' ')
    .slice(0, 800);

/** The language of each passage. Detection is slow, so it is done for each only where samples of the document disagree. */
export function languagesOf(passages: Passage[], hint: string): string[] {
  const start = textOf(passages.slice(0, 8));
  const usual = languageOfProse(start, hint) ?? languageOfLabels(start, hint);
  const ownOf = ({ sentences }: Passage): string | undefined => {
    const prose = sentences.flatMap(({ text, label }) => (label === undefined ? text : [])).join(' ');
    return Buffer.byteLength(prose) < TELLING_LENGTH ? undefined : languageOfProse(prose.slice(0, 400), usual);
  };
  const step = Math.ceil(passages.length / SAMPLES);
  const isMixed = passages.some(
    (passage, at) => (at % step === 0 || at === passages.length - 1) && (ownOf(passage) ?? usual) !== usual,
  );
  let current = usual;
  return passages.map((passage) => {
    if (isMixed) current = ownOf(passage) ?? current;
    return current;
  });
}
