import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { json } from '@codemirror/lang-json';
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorView, keymap, lineNumbers, placeholder as placeholderText } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Mark } from '../json.js';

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

/** Tab is left to move the focus, so that the editor is no trap for a keyboard. */
export default function CodeEditor({
  label,
  value,
  onChange,
  mark,
  placeholder = '',
  isJson = true,
}: Props): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef({ value, onChange });
  latest.current = { value, onChange };

  useEffect(() => {
    const editor = new EditorView({
      parent: parent.current as HTMLElement,
      doc: latest.current.value,
      extensions: [
        [
          lineNumbers(),
          lintGutter(),
          history(),
          keymap.of([...defaultKeymap, ...historyKeymap]),
          EditorView.lineWrapping,
        ],
        isJson ? [json(), indentOnInput(), bracketMatching(), syntaxHighlighting(COLOURS)] : [],
        placeholderText(placeholder),
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged && String(state.doc) !== latest.current.value) latest.current.onChange(String(state.doc));
        }),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [label, placeholder, isJson]);

  useEffect(() => {
    const editor = view.current as EditorView;
    if (String(editor.state.doc) !== value) {
      editor.dispatch({ changes: changeBetween(String(editor.state.doc), value) });
    }
    const range = mark && rangeOf(mark, String(editor.state.doc));
    editor.dispatch(
      setDiagnostics(editor.state, range ? [{ ...range, severity: 'error', message: mark.message }] : []),
    );
  }, [value, mark]);

  return <div className="editor" ref={parent} />;
}

/** Only what differs, so that the cursor and the scroll position stay. */
function changeBetween(old: string, next: string): { from: number; to: number; insert: string } {
  let [from, kept] = [0, 0];
  while (from < old.length && old[from] === next[from]) from++;
  while (kept < Math.min(old.length, next.length) - from && old.at(-1 - kept) === next.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: next.slice(from, next.length - kept) };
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
