import jsonc from 'jsonc-parser';
import { humanize } from '../base/words.js';
import { parseDocument } from '../files/read-document.js';
import { isColumnOf } from '../languages/document-words.js';
import { type Block, type Sentence, sentencesOf, squeeze } from './block.js';

export function jsonBlocks(text: string, file: string): Block[] {
  parseDocument(text, file);
  const visit = (node: jsonc.Node, key: string): Block[] => {
    const isList = node.type === 'array';
    const members = (node.children ?? []).map((child) => ({
      whole: child,
      key: isList ? key : String(child.children?.[0]?.value),
      value: isList ? child : (child.children?.[1] ?? child),
    }));
    const scalars = members.filter(({ value }) => !value.children && value.type !== 'null');
    const naming = isList ? undefined : scalars.find((member) => isColumnOf('names', member.key));
    const sentences = scalars
      .filter((member) => member !== naming)
      .flatMap(({ whole, key: label, value: { value } }): Sentence[] => {
        const quote = text.slice(whole.offset, whole.offset + whole.length);
        const isProse = typeof value === 'string' && /[.!。]$/.test(value) && value.length > 30;
        if (isProse && quote.includes(value)) return sentencesOf(value);
        return [{ quote, text: squeeze(isProse ? value : `${humanize(label)}: ${value}`) }];
      });
    const name = squeeze(String(naming?.value.value ?? humanize(key)));
    const inner = members
      .filter(({ value }) => value.children)
      .flatMap((member) => visit(member.value, naming ? name : member.key));
    return [{ kind: 'record', name, sentences }, ...inner];
  };
  return visit(jsonc.parseTree(text, [], { allowTrailingComma: true }) as jsonc.Node, '');
}
