/** It looks ahead, so that a flight's number does not use up the IBAN that follows it. */
const CANDIDATE = /\b(?=([A-Z]{2}\d\d(?:\p{Zs}?[A-Z\d]){11,30}))/giu;
const MIN_LENGTH = 15;
/** With fewer, it is a short code and the words after it. */
const MIN_DIGITS = 10;

/** The first bank account number in a text whose check digits are right. */
export function ibanIn(text: string): { index: number; text: string } | undefined {
  for (const { 1: candidate = '', index } of text.matchAll(CANDIDATE)) {
    // The next word, such as "BIC", looks like more of the number.
    const ends = [...candidate.matchAll(/\S(?!\S)/g)].map((last) => last.index + 1);
    const found = ends.map((end) => candidate.slice(0, end)).find(isIban);
    if (found !== undefined) return { index, text: found };
  }
  return undefined;
}

/** A valid one of the same country and form, with zeros and `number` for its digits. */
export function standInIban(iban: string, number: number): string {
  const [country, account] = [iban.slice(0, 2), iban.slice(4)];
  const digits = [...String(number).padStart(account.replace(/\D/g, '').length, '0')];
  const own = account.replace(/\d/g, () => digits.shift() ?? '0');
  return `${country}${String(98 - remainderOf(`${country}00${own}`)).padStart(2, '0')}${own}`;
}

function isIban(text: string): boolean {
  const plain = text.replace(/\s/g, '');
  return plain.length >= MIN_LENGTH && plain.replace(/\D/g, '').length >= MIN_DIGITS && remainderOf(plain) === 1;
}

/** ISO 13616: the first four characters go last, a letter counts from 10, and the whole is divided by 97. */
function remainderOf(iban: string): number {
  const plain = iban.replace(/\s/g, '');
  const digits = [...plain.slice(4), ...plain.slice(0, 4)].map((character) => Number.parseInt(character, 36));
  return Number(BigInt(digits.join('')) % 97n);
}
