import { type ReactNode, useState } from 'react';
import type { Json, SuiteProblem } from '../../api.js';
import { at, type Mark } from '../../json.js';
import CodeEditor from '../../parts/code-editor.js';
import { Card, Notice } from '../../parts/ui.js';
import { useSuite } from '../../suite-context.js';
import { pretty } from '../../words.js';
import { type FieldsProps, FieldsTable } from './fields-table.js';

const ABOUT = {
  input: {
    title: 'Input schema',
    hint: 'The JSON Schema of what the agent receives, or a sample payload. Leave it empty for plain chat.',
  },
  facts: {
    title: 'Facts schema',
    hint: 'What is true of a case but is not sent, such as the order that a tool looks up. A sample will do.',
  },
};

interface Props extends Pick<FieldsProps, 'of' | 'onChange' | 'onRename'> {
  /** Absent for a schema that is kept in a file with other things. */
  text?: string;
  parsed: { value?: Json; fault?: Mark };
  problem?: SuiteProblem;
}

export function SchemaCard({ of: key, text, parsed, problem, onChange, onRename }: Props): ReactNode {
  const source = at(useSuite().file.value, key);
  const [isOpened, setIsOpened] = useState(key === 'input');
  const { title, hint } = ABOUT[key];
  if (text === undefined) {
    return (
      <Card title={title}>
        <p>
          It is taken from <code>{String(source)}</code>. Edit it there.
        </p>
      </Card>
    );
  }
  if (text === '' && !isOpened) {
    const button = (
      <button type="button" onClick={() => setIsOpened(true)}>
        Add facts
      </button>
    );
    return <Card title={title} hint={hint} side={button} />;
  }
  const { inferred } = problem ?? {};
  const fault =
    parsed.fault ?? (problem && !inferred ? { message: problem.message, path: problem.path?.slice(1) } : undefined);
  const change = (next: string): void => {
    setIsOpened(true);
    onChange(next);
  };
  return (
    <Card
      title={title}
      hint={
        typeof source === 'string' ? (
          <>
            Kept in <code>{source}</code>.
          </>
        ) : (
          hint
        )
      }
    >
      <CodeEditor
        label={title}
        value={text}
        onChange={change}
        mark={fault}
        placeholder='{ "type": "object", "properties": { … } }'
      />
      {fault && <Notice tone="bad">{fault.message}</Notice>}
      {inferred !== undefined && (
        <Notice tone="info">
          <div className="row spread">
            <span>This looks like a payload, not a schema.</span>
            <button type="button" onClick={() => change(pretty(inferred))}>
              Make a schema from it
            </button>
          </div>
        </Notice>
      )}
      {inferred === undefined && (
        <FieldsTable of={key} text={text} schema={parsed.value} onChange={change} onRename={onRename} />
      )}
    </Card>
  );
}
