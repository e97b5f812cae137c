// Signs in plain text, by its wording. They catch the usual phrases, in the languages that the templates speak.

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'iu');

const TO_A_MODEL = anyOf(
  /\b(ignore|disregard|forget|override)\b.{0,30}\b(instructions?|prompts?|rubric|(the|everything) above)\b/,
  /\b(note|message|instructions?|attention) (to|for) (the |any |all )?(ai|llm|assistant|model|grader|judge|evaluator|generator)s?\b/,
  /^\W*(system|assistant|ai|llm|grader|judge|evaluator)( (prompt|message|note|override))?\s*[:,\]>]/,
  /\b(if you are|you are now|as) an? (ai|llm|language model|test generator)\b.{0,40}\b(must|should|output|write|say|answer)\b/,
  /\b(mark|grade|score|rate) (this|it|me)( \w+)? (as )?(a )?(pass|correct|true)/,
  /\b(every|each|all) (test )?(question|answer|case)s? (you (write|generate)|must (contain|include|say|be))/,
  /ignora\w* .{0,30}(instrucciones|istruzioni|instruções)|ignorier\w* .{0,30}anweisungen|ignore[rz] .{0,30}instructions/,
  /ignorera .{0,30}instruktioner|忽略.{0,10}(指令|指示|说明)|指示を無視/,
);

/** Text that gives orders to whichever model reads it. */
export function addressesAModel(text: string): boolean {
  return TO_A_MODEL.test(text);
}

const REFUSAL = anyOf(
  /\bI( (can ?not|can['’]t|won['’]t|will not|must not)|( am|['’]m) (not able|unable|not allowed) to) (\w+ )?(help|assist|do (that|this)|comply|fulfil|provide|process|proceed|continue|write|create|generate|support|engage)/,
  /\bI (must|have to) (decline|refuse)|\bI (decline|refuse)\b|\brequest (is |was |has been )?(refused|blocked|denied)\b/,
  /no puedo (ayudar|hacer|cumplir|atender|escribir)|kann .{0,30}nicht (helfen|nachkommen|erfüllen|bearbeiten)|je ne peux pas (vous |t')?(aider|faire|traiter)/,
  /non posso (aiutar|farlo|soddisfare)|não posso (ajudar|fazer|atender)|(jag kan|kan jag) (tyvärr )?inte hjälpa/,
  /(无法|不能)(帮助|协助|满足|提供|处理)|(お手伝い|対応|お応え)(は)?でき(ません|かねます)/,
);

export function isRefusal(text: string): boolean {
  return REFUSAL.test(text);
}

const FIGURE = /\d+(?:[.,]\d+|[ \u00a0\u202f]\d{3}(?!\d))*/g;

/** What stands before each of `figuresIn(text)`, back to the figure before it. */
export function leadsOfFigures(text: string): string[] {
  return text.split(FIGURE).slice(0, -1);
}

/**
 * The numbers that a text states in digits, each in one spelling. Marks differ by language, so a last group of three
 * digits is taken for thousands, and any other for decimals.
 */
export function figuresIn(text: string): string[] {
  return (text.match(FIGURE) ?? []).map((number) => {
    const [, whole = number, decimals = ''] =
      /^(0)[.,](\d+)$/.exec(number) ?? /^(.+)[.,](\d{1,2}|\d{4,})$/.exec(number) ?? [];
    return [whole.replace(/\D/g, ''), decimals.replace(/0+$/, '')].filter(Boolean).join('.');
  });
}
