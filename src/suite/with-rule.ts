import jsonc from 'jsonc-parser';
import { isMap, isScalar, parseDocument, stringify } from 'yaml';
import type { DraftRule } from '../rules/draft/draft-rule.js';

/** The suite file's text with a rule under one spec. Comments and layout stay as they are. */
export function withRule(text: string, isJson: boolean, specIndex: number, rule: DraftRule): string {
  const path = ['specs', specIndex];
  if (isJson) {
    const tree = jsonc.parseTree(text);
    const spec = tree && jsonc.findNodeAtLocation(tree, path);
    const [at, value] = spec?.type === 'string' ? [path, { text: spec.value, rule }] : [[...path, 'rule'], rule];
    return jsonc.applyEdits(
      text,
      jsonc.modify(text, at, value, { formattingOptions: { insertSpaces: true, tabSize: 2 } }),
    );
  }
  const document = parseDocument(text);
  const spec = document.getIn(path, true);
  if (isMap(spec) && !spec.flow && !spec.has('rule') && spec.range) {
    // Printing the whole document again would refold its long lines, so the rule is spliced in.
    const [start] = spec.range;
    const last = spec.items.at(-1)?.value;
    const end = isScalar(last) && last.range ? last.range[1] : spec.range[1];
    const lineEnd = text.indexOf('\n', text.slice(0, end).trimEnd().length);
    const at = lineEnd < 0 ? text.length : lineEnd;
    const indent = ' '.repeat(start - text.lastIndexOf('\n', start) - 1);
    const block = stringify({ rule }, { lineWidth: 0 }).trimEnd().replace(/^/gm, indent);
    return `${text.slice(0, at)}\n${block}${text.slice(at) || '\n'}`;
  }
  // Inside braces a value can't span lines.
  const expect = Object.fromEntries(Object.entries(rule.expect).map(([key, cel]) => [key, cel.replaceAll('\n', ' ')]));
  const oneLine = { ...rule, expect };
  if (isScalar(spec)) {
    const { comment, commentBefore } = spec;
    document.setIn(
      path,
      Object.assign(document.createNode({ text: spec.value, rule: oneLine }), { comment, commentBefore }),
    );
  } else {
    document.setIn([...path, 'rule'], document.createNode(oneLine));
  }
  return document.toString({ lineWidth: 0 });
}
