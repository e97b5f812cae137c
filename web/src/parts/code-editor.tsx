import { json } from '@codemirror/lang-json';
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorView, lineNumbers, placeholder as placeholderText } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { type ReactNode, useEffect, useMemo } from 'react';
import type { Mark } from '../json.js';
import { useCodeMirror } from './use-code-mirror.js';

const COLOURS = HighlightStyle.define([
  { tag: tags.string, color: 'var(--string)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--literal)' },
]);

interface Props {
  label: string;
  value: string;
  onChange(text: string): void;
  mark?: Mark;
  placeholder?: string;
  isJson?: boolean;
}

export default function CodeEditor({
  label,
  value,
  onChange,
  mark,
  placeholder = '',
  isJson = true,
}: Props): ReactNode {
  const extensions = useMemo(
    () => [
      [lineNumbers(), lintGutter(), EditorView.lineWrapping, placeholderText(placeholder)],
      isJson ? [json(), indentOnInput(), bracketMatching(), syntaxHighlighting(COLOURS)] : [],
    ],
    [placeholder, isJson],
  );
  const { parent, view } = useCodeMirror({ label, value, onChange, extensions });

  useEffect(() => {
    const editor = view.current as EditorView;
    const range = mark && rangeOf(mark, value);
    editor.dispatch(
      setDiagnostics(editor.state, range ? [{ ...range, severity: 'error', message: mark.message }] : []),
    );
  }, [value, mark, view]);

  return <div className="editor" ref={parent} />;
}

function rangeOf({ offset, path }: Mark, text: string): { from: number; to: number } | undefined {
  if (offset !== undefined) {
    return { from: Math.min(offset, Math.max(0, text.length - 1)), to: Math.min(offset + 1, text.length) };
  }
  const tree = path && parseTree(text);
  for (let length = path?.length ?? 0; tree && length > 0; length--) {
    const node = findNodeAtLocation(tree, path.slice(0, length));
    const marked = node?.children && node.parent?.type === 'property' ? node.parent.children?.[0] : node;
    if (marked) return { from: marked.offset, to: marked.offset + marked.length };
  }
  return undefined;
}
