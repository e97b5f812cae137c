const AMOUNT =
  /(?<!\b(?:an?|the|no|[Aa]n?|The|flat) )(?:[$£€¥] ?\d+(?:[.,]\d+)*(?![\w%-])|\b\d+(?:[.,]\d+)* ?(?:[$£€¥]|(?:USD|EUR|GBP|p|cents)\b))/;
const SHARE = /(?:\ban? )?\b\d+(?:[.,]\d+)? ?(?:%|percent\b)/;
const COUNT =
  /(?<![\w.,:$£€¥-])(?:between (?=\d+ and ))?\d+(?:[.,]\d+)*(?:(?: to | and | ?[-–] ?)\d+)? (?=(?:(?:business|calendar|working|free) )?(?:[a-z]+[^su\W]s|people|kg|km|GB)\b)/;

const ASKING: [figure: RegExp, words: string][] = [
  [AMOUNT, 'how much'],
  [SHARE, 'what percentage'],
  [COUNT, 'how many '],
];

const AS_SUBJECT = /(?<=^|, |\b(?:if|when|once|unless|that|and|but|until|after|before|while|as|so) )you\b/gi;
const TURNED: Record<string, string> = { you: 'me', your: 'my', yours: 'mine', we: 'you', us: 'you', our: 'your' };

/**
 * An English sentence as the customer would ask for its first figure: "You get 27 days" becomes "I get how many days?".
 * Leaving the words in place needs no grammar. Undefined where the figure is no amount, share or count.
 */
export function echoQuestion(sentence: string, figureAt: number): string | undefined {
  for (const [figure, words] of ASKING) {
    const found = figure.exec(sentence);
    const end = (found?.index ?? 0) + (found?.[0].length ?? 0);
    if (!found || found.index > figureAt || end <= figureAt) continue;
    // Half of a range is no question.
    if (/^\s?(?:[-–]|to |and )\s?[$£€¥]?\d/.test(sentence.slice(end))) return undefined;
    const asked = turned(sentence.slice(0, found.index) + words + sentence.slice(end).replace(/, (and|but|so) .*/, ''));
    return `${asked.charAt(0).toUpperCase()}${asked.slice(1).replace(/[.!]$/, '')}?`;
  }
  return undefined;
}

/** From the company's point of view to the customer's. */
function turned(text: string): string {
  return text
    .replace(/\byou(?: are|['’]re)\b/gi, 'I am')
    .replace(/\byou(?=['’]| (?:can|may|must|will|have|need|get|should)\b)/gi, 'I')
    .replace(AS_SUBJECT, 'I')
    .replace(/\b([Yy]ou(?:rs?)?|[Ww]e|us|[Oo]ur)\b/g, (word) => TURNED[word.toLowerCase()] ?? word);
}
