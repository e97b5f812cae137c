const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in a run from 0 to 9, and some runs follow one another. */
export function zeroOf(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let start = code;
  while (DIGIT.test(String.fromCodePoint(start - 1))) start--;
  return code - ((code - start) % 10);
}

/** The text with the digits of any script as 0 to 9, and the Arabic marks between them as `.` and `,`. */
export function withPlainDigits(text: string): string {
  return text
    .replace(/[^\P{Nd}0-9]/gu, (digit) => String((digit.codePointAt(0) ?? 0) - zeroOf(digit)))
    .replace(/(?<=\d)[٫．](?=\d)/g, '.')
    .replace(/(?<=\d)٬(?=\d)|(?<=\d)，(?=\d{3}(?!\d))/g, ',');
}
