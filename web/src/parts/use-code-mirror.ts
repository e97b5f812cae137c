import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { Annotation, type Extension, Transaction } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { type RefObject, useLayoutEffect, useRef } from 'react';

interface Settings {
  label: string;
  value: string;
  onChange(text: string): void;
  /** The editor is made anew when they change. */
  extensions: Extension;
}

const FROM_OUTSIDE = Annotation.define<true>();

/** An editor that follows `value`. Tab is left to move the focus, so that it is no trap for a keyboard. */
export function useCodeMirror({ label, value, onChange, extensions }: Settings): {
  parent: RefObject<HTMLDivElement | null>;
  view: RefObject<EditorView | null>;
} {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef({ value, onChange });
  latest.current = { value, onChange };

  useLayoutEffect(() => {
    const editor = new EditorView({
      parent: parent.current as HTMLElement,
      doc: latest.current.value,
      extensions: [
        extensions,
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        // The browser shows only the caret, which may leave the editor under a sticky bar.
        EditorView.domEventObservers({
          keyup: ({ key }, { dom }) => void (key === 'Tab' && dom.scrollIntoView({ block: 'nearest' })),
        }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          const isTyped = docChanged && !transactions.some((one) => one.annotation(FROM_OUTSIDE));
          if (isTyped) latest.current.onChange(String(state.doc));
        }),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [label, extensions]);

  useLayoutEffect(() => {
    const editor = view.current as EditorView;
    const old = String(editor.state.doc);
    if (old === value) return;
    // Undo must not take back what somebody else changed.
    const annotations = [FROM_OUTSIDE.of(true), Transaction.addToHistory.of(false)];
    editor.dispatch({ changes: changeBetween(old, value), annotations });
  }, [value]);

  return { parent, view };
}

/** Only what differs, so that the cursor and the scroll position stay. */
function changeBetween(old: string, next: string): { from: number; to: number; insert: string } {
  let [from, kept] = [0, 0];
  while (from < old.length && old[from] === next[from]) from++;
  while (kept < Math.min(old.length, next.length) - from && old.at(-1 - kept) === next.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: next.slice(from, next.length - kept) };
}
