import { applyEdits, modify } from 'jsonc-parser';
import { type ReactNode, useState } from 'react';
import type { Json, Path, SchemaKey } from '../../api.js';
import { at, isObject } from '../../json.js';
import { Cut, Scroller } from '../../parts/ui.js';
import { withPropertyRenamed } from './rename-field.js';

const INPUT_MARKS = [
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
const MARKS = {
  input: INPUT_MARKS,
  facts: [{ title: 'Told', hint: 'The customer knows it, and says it', keys: ['x-casewright-is-told'] }],
};
const FIELDS_SHOWN = 50;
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
  return [...own, ...[...reference, ...branches].flatMap((inner) => fieldsOf(root, inner, prefix, depth + 1))];
}

export interface FieldsProps {
  of: SchemaKey;
  text: string;
  schema: Json | undefined;
  onChange(text: string): void;
  /** Gets the schema's new text, the field's dotted name, and its new last name. */
  onRename(text: string, field: string, name: string): void;
}

export function FieldsTable({ of: key, text, schema, onChange, onRename }: FieldsProps): ReactNode {
  const fields = fieldsOf(schema);
  const keyOf = ({ path }: SchemaField, keys: string[]): string | undefined =>
    keys.find((one) => at(schema, ...path, one) === true);
  const toggle = (field: SchemaField, keys: string[]): void => {
    const present = keyOf(field, keys);
    const options = { formattingOptions: { insertSpaces: true, tabSize: 2 } };
    onChange(
      applyEdits(text, modify(text, [...field.path, present ?? keys[0] ?? ''], present ? undefined : true, options)),
    );
  };
  const rename = (field: SchemaField, name: string): void => {
    // The same field may stand in several branches of the schema.
    const places = fields.filter((other) => other.name === field.name).map(({ path }) => path);
    onRename(
      places.reduce((whole, path) => withPropertyRenamed(whole, path, name), text),
      field.name,
      name,
    );
  };
  if (fields.length === 0) return null;
  return (
    <Cut items={fields} limit={FIELDS_SHOWN}>
      {(shown) => (
        <Scroller label={`Fields of the ${key}`}>
          <table className="ticks">
            <thead>
              <tr>
                <th>Field</th>
                {MARKS[key].map(({ title, hint }) => (
                  <th key={title} title={hint}>
                    {title}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {shown.map((field) => (
                <tr key={`${field.name} ${field.path}`}>
                  <td>
                    <FieldName
                      field={field}
                      taken={Object.keys(at(schema, ...field.path.slice(0, -1)) ?? {})}
                      onRename={(name) => rename(field, name)}
                    />
                  </td>
                  {MARKS[key].map(({ title, keys }) => (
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
    </Cut>
  );
}

function FieldName({
  field,
  taken,
  onRename,
}: {
  field: SchemaField;
  taken: string[];
  onRename(name: string): void;
}): ReactNode {
  const [typed, setTyped] = useState<string>();
  if (typed === undefined) {
    return (
      <>
        <code>{field.name}</code> <small>{field.type}</small>{' '}
        <button
          type="button"
          className="link"
          aria-label={`Rename ${field.name}`}
          onClick={() => setTyped(String(field.path.at(-1)))}
        >
          rename
        </button>
      </>
    );
  }
  return (
    <form
      className="row"
      onSubmit={(event) => {
        event.preventDefault();
        onRename(typed);
      }}
    >
      <input
        // biome-ignore lint/a11y/noAutofocus: it takes the place of the button that was pressed
        autoFocus
        className="code"
        aria-label={`New name of ${field.name}`}
        required
        pattern="[A-Za-z_]\w*"
        title="Letters, digits and underscores, so that a rule can read it"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <button type="submit" disabled={taken.includes(typed)}>
        Rename here and in the rules
      </button>
      <button type="button" className="quiet" onClick={() => setTyped(undefined)}>
        Cancel
      </button>
    </form>
  );
}
