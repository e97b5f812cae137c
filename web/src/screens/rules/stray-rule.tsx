import type { ReactNode } from 'react';
import type { JsonObject } from '../../api.js';
import { type Edit, putEdit } from '../../edits/store.js';
import { leavesOf, at as valueAt } from '../../json.js';
import { ConfirmButton } from '../../parts/confirm-button.js';
import { Card, Select, Tag } from '../../parts/ui.js';
import { idOf, signsOf } from '../../specs.js';
import { formOf } from './rule-form.js';

interface Props {
  at: string;
  edit: Edit;
  specs: JsonObject[];
  /** The places of the specs that have an edit of their own. */
  taken: number[];
}

/** An unsaved rule whose spec is no longer in the suite. */
export function StrayRule({ at: key, edit, specs, taken }: Props): ReactNode {
  const free = [...specs.entries()].filter(([index]) => !taken.includes(index));
  const moveTo = (index: string): void => {
    const spec = specs[Number(index)] as JsonObject;
    putEdit(key, { ...edit, about: signsOf(spec), base: formOf(spec.rule) });
  };
  const typed = leavesOf(edit.mine).filter(([, value]) => value !== '' && !Array.isArray(value));
  return (
    <Card
      title={edit.title}
      tags={<Tag>unsaved</Tag>}
      hint="Its spec is no longer in the suite. Give it to another, or discard it."
      side={
        <ConfirmButton question="Lose this rule?" onConfirm={() => putEdit(key, undefined)}>
          Discard
        </ConfirmButton>
      }
    >
      <blockquote>{String(valueAt(edit.about, 'text') ?? '')}</blockquote>
      <pre>{typed.map(([name, value]) => `${name}  ${value}`).join('\n')}</pre>
      <Select
        label="Give it to"
        value=""
        options={[
          ['', 'Choose a spec'],
          ...free.map(([index, spec]): [string, string] => [String(index), idOf(spec, index)]),
        ]}
        onChange={moveTo}
      />
    </Card>
  );
}
