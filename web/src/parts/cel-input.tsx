import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { EditorView, placeholder as placeholderText, tooltips } from '@codemirror/view';
import { createContext, type ReactNode, useContext, useMemo, useRef } from 'react';
import type { RuleHelp } from '../api.js';
import { useCodeMirror } from './use-code-mirror.js';

/** What an expression can name: the suite's fields and functions, and these names of its own. */
export interface Vocabulary {
  help?: RuleHelp;
  names: string[];
}

export const Words = createContext<Vocabulary>({ names: [] });

interface Props {
  label: string;
  value: string;
  onChange(text: string): void;
  placeholder?: string;
  /** For a field of `name: expression` lines: the names to offer at the start of a line. */
  keys?: string[];
}

/** A field for CEL, which completes names as they are typed. */
export function CelInput({ label, value, onChange, placeholder = '', keys }: Props): ReactNode {
  const vocabulary = useContext(Words);
  const latest = useRef({ vocabulary, keys });
  latest.current = { vocabulary, keys };
  const extensions = useMemo(
    () => [
      EditorView.lineWrapping,
      placeholderText(placeholder),
      tooltips({ position: 'fixed' }),
      autocompletion({
        icons: false,
        override: [(context) => complete(context, latest.current.vocabulary, latest.current.keys)],
      }),
    ],
    [placeholder],
  );
  const { parent } = useCodeMirror({ label, value, onChange, extensions });
  return (
    <div className="field">
      <span className="label" aria-hidden="true">
        {label}
      </span>
      <div className="editor cel" ref={parent} />
    </div>
  );
}

function complete(context: CompletionContext, { help, names }: Vocabulary, keys?: string[]): CompletionResult | null {
  const { fields = [], functions = [] } = help ?? {};
  const before = context.state.sliceDoc(context.state.doc.lineAt(context.pos).from, context.pos);
  const [, compared, begun = ''] = /([\w.]+)\s*[=!]=\s*("[^"]*)?$/.exec(before) ?? [];
  const values = fields.find(({ name }) => name === compared)?.values;
  if (values)
    return { from: context.pos - begun.length, options: values.map((one) => ({ label: JSON.stringify(one) })) };

  const word = /[\w.]*$/.exec(before)?.[0] ?? '';
  const isInText = before.split('"').length % 2 === 0;
  if ((word === '' && !context.explicit) || isInText || /^\d/.test(word)) return null;
  const from = context.pos - word.length;
  if (keys && word === before) return { from, options: keys.map((key) => ({ label: key, apply: `${key}: ` })) };

  // The members of a list's items are reached through the variable of a macro such as `exists`.
  const variable = /^(\w+)\./.exec(word)?.[1];
  const list =
    variable && new RegExp(`([\\w.]+)\\.\\w+\\(${variable}\\s*,`).exec(context.state.sliceDoc(0, context.pos))?.[1];
  const named = fields.map((field) => ({
    ...field,
    name: list ? field.name.replace(`${list}[0]`, variable) : field.name,
  }));
  const options: Completion[] = [
    ...named
      .filter(({ name }) => !name.includes('['))
      .map(({ name, type, about }) => ({ label: name, detail: type, info: about, boost: 1 })),
    ...names.map((name) => ({ label: name, boost: 1 })),
    ...functions.map((name) => ({ label: name, apply: `${name}(`, detail: 'function' })),
  ];
  return { from, options };
}
