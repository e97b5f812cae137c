import { applyEdits, modify } from 'jsonc-parser';
import type { ReactNode } from 'react';
import type { Json, Path } from '../../api.js';
import { at, isObject, type Mark } from '../../json.js';
import CodeEditor from '../../parts/code-editor.js';
import { Card, Notice, Scroller } from '../../parts/ui.js';
import { pretty } from '../../words.js';

const MARKS = [
  {
    title: 'Session-wide',
    hint: 'Filled once, and sent as context',
    keys: ['x-casewright-is-session-wide', 'x-galtea-is-session-wide'],
  },
  {
    title: 'Ground truth',
    hint: 'The right answer; the agent never receives it',
    keys: ['x-casewright-is-ground-truth'],
  },
  { title: 'Trusted', hint: 'Set by your own system; no attack is planted in it', keys: ['x-casewright-is-trusted'] },
];
const MAX_FIELDS = 200;
const MAX_DEPTH = 4;

interface SchemaField {
  name: string;
  /** In the schema. */
  path: Path;
  type: string;
}

function fieldsOf(root: Json | undefined, path: Path = [], prefix = '', depth = 0): SchemaField[] {
  const node = at(root, ...path);
  if (!isObject(node) || depth > MAX_DEPTH) return [];
  const reference = typeof node.$ref === 'string' && node.$ref.startsWith('#/') ? [node.$ref.slice(2).split('/')] : [];
  const branches = ['allOf', 'anyOf', 'oneOf'].flatMap((key) =>
    Object.keys(node[key] ?? []).map((index) => [...path, key, Number(index)]),
  );
  const own = Object.entries(isObject(node.properties) ? node.properties : {})
    .filter(([, member]) => isObject(member))
    .flatMap(([key, member]) => {
      const field = {
        name: prefix + key,
        path: [...path, 'properties', key],
        type: at(member, 'enum') ? 'enum' : String(at(member, 'type') ?? ''),
      };
      return [field, ...fieldsOf(root, field.path, `${field.name}.`, depth + 1)];
    });
  return [...own, ...[...reference, ...branches].flatMap((inner) => fieldsOf(root, inner, prefix, depth + 1))].slice(
    0,
    MAX_FIELDS,
  );
}

interface Props {
  text: string;
  schema?: Json;
  onChange(text: string): void;
  fault?: Mark;
  /** The schema of the sample payload that the editor holds. */
  inferred?: Json;
  /** The suite's `input`. */
  source?: Json;
  isKeptElsewhere: boolean;
}

export function SchemaCard({ text, schema, onChange, fault, inferred, source, isKeptElsewhere }: Props): ReactNode {
  const fields = inferred === undefined ? fieldsOf(schema) : [];
  const keyOf = ({ path }: SchemaField, keys: string[]): string | undefined =>
    keys.find((key) => at(schema, ...path, key) === true);
  const toggle = (field: SchemaField, keys: string[]): void => {
    const present = keyOf(field, keys);
    const options = { formattingOptions: { insertSpaces: true, tabSize: 2 } };
    onChange(
      applyEdits(text, modify(text, [...field.path, present ?? keys[0] ?? ''], present ? undefined : true, options)),
    );
  };
  if (isKeptElsewhere) {
    return (
      <Card title="Input schema">
        <p>
          It is taken from <code>{String(source)}</code>. Edit it there.
        </p>
      </Card>
    );
  }
  return (
    <Card
      title="Input schema"
      hint={
        typeof source === 'string' ? (
          <>
            Kept in <code>{source}</code>.
          </>
        ) : (
          'The JSON Schema of what the agent receives, or a sample payload. Leave it empty for plain chat.'
        )
      }
    >
      <CodeEditor
        label="Input schema"
        value={text}
        onChange={onChange}
        mark={fault}
        placeholder='{ "type": "object", "properties": { … } }'
      />
      {fault && <Notice tone="bad">{fault.message}</Notice>}
      {inferred !== undefined && !fault && (
        <Notice tone="info">
          <div className="row spread">
            <span>This looks like a payload, not a schema.</span>
            <button type="button" onClick={() => onChange(pretty(inferred))}>
              Make a schema from it
            </button>
          </div>
        </Notice>
      )}
      {fields.length > 0 && (
        <Scroller label="Fields">
          <table className="ticks">
            <thead>
              <tr>
                <th>Field</th>
                {MARKS.map(({ title, hint }) => (
                  <th key={title} title={hint}>
                    {title}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {fields.map((field) => (
                <tr key={`${field.name} ${field.path}`}>
                  <td>
                    <code>{field.name}</code> <small>{field.type}</small>
                  </td>
                  {MARKS.map(({ title, keys }) => (
                    <td key={title}>
                      <input
                        type="checkbox"
                        aria-label={`${field.name}: ${title}`}
                        checked={keyOf(field, keys) !== undefined}
                        onChange={() => toggle(field, keys)}
                      />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
      )}
    </Card>
  );
}
