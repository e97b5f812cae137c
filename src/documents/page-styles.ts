import { DomUtils, type parseDocument } from 'htmlparser2';

type Nodes = ReturnType<typeof parseDocument>['children'];

const PLAIN_SELECTOR = /^([a-z]\w*)?([.#][\w-]+)$/i;

/**
 * Copies the page's own rules for a class or an id into the `style` of their elements, which is how Google Docs and most
 * shops strike a price out. A rule under `@media` holds only sometimes, and so does one that a longer selector can undo.
 */
export function inlineStyles(nodes: Nodes): void {
  const sheets = DomUtils.findAll(({ name, attribs }) => name === 'style' && attribs.media !== 'print', nodes);
  const rules = rulesIn(DomUtils.textContent(sheets).replace(/\/\*[\s\S]*?(\*\/|$)/g, ''));
  const shownSometimes = new Set(
    rules
      .filter(({ body }) => /display\s*:\s*(?!\s|none)/i.test(body))
      .flatMap(({ selector }) => selector.match(/[.#][\w-]+/g) ?? []),
  );
  const styles = new Map<string, string>();
  for (const { selector, body, isNested } of rules) {
    const name = PLAIN_SELECTOR.exec(selector)?.[2];
    if (isNested || name === undefined) continue;
    const kept = shownSometimes.has(name) ? body.replace(/display\s*:\s*none/gi, '') : body;
    styles.set(selector, `${styles.get(selector) ?? ''};${kept}`);
  }
  for (const { name, attribs } of styles.size > 0 ? DomUtils.findAll(() => true, nodes) : []) {
    const own = [...(attribs.class ?? '').split(/\s+/).map((one) => `.${one}`), `#${attribs.id}`];
    attribs.style = [...own.flatMap((one) => [styles.get(one), styles.get(name + one)]), attribs.style].join(';');
  }
}

function rulesIn(css: string): { selector: string; body: string; isNested: boolean }[] {
  const rules: ReturnType<typeof rulesIn> = [];
  const pieces = css.split(/([{}])/);
  let depth = 0;
  for (const [at, piece] of pieces.entries()) {
    if (piece === '{') depth++;
    if (piece !== '}') continue;
    depth = Math.max(0, depth - 1);
    if (pieces[at - 2] !== '{') continue;
    const selectors = (pieces[at - 3] ?? '').split(';').at(-1)?.split(',') ?? [];
    for (const one of selectors) rules.push({ selector: one.trim(), body: pieces[at - 1] ?? '', isNested: depth > 0 });
  }
  return rules;
}
