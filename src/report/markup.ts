/** Markup that is safe to write out. Only `markup` makes it. */
export class Markup {
  constructor(readonly text: string) {}
}

type Filling = Markup | string | number | false | undefined | Filling[];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

function escaped(filling: Filling): string {
  if (filling instanceof Markup) return filling.text;
  if (Array.isArray(filling)) return filling.map(escaped).join('');
  if (filling === false || filling === undefined) return '';
  // XML 1.0 bans most control characters and lone surrogates, even as references.
  return String(filling)
    .replace(/[^\P{Cc}\t\n\r]|\p{Cs}|[\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"']/g, (character) => ENTITIES[character] as string);
}

/** A template for HTML or XML in which every filling is text, unless it is itself such a template. */
export function markup(parts: TemplateStringsArray, ...fillings: Filling[]): Markup {
  return new Markup(parts.reduce((whole, part, index) => whole + escaped(fillings[index - 1]) + part));
}
