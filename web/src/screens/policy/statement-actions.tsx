import type { ReactNode } from 'react';
import type { Json, JsonObject, PolicyCoverage, SpecRow } from '../../api.js';
import { useSuiteChange } from '../../edits/use-suite-change.js';
import { useAction } from '../../hooks.js';
import { at, listAt, withAt } from '../../json.js';
import { ActionError } from '../../parts/ui.js';
import { idOf, specsOf } from '../../specs.js';

type Statement = PolicyCoverage['statements'][number];
type Change = (content: JsonObject) => JsonObject;

const SET_ASIDE = { background: 'It is background', untestable: 'No case can test it' };

/** What can be done about a statement that nothing tests. */
export function StatementActions({
  statement,
  all,
  specs,
}: {
  statement: Statement;
  all: Statement[];
  specs: SpecRow[];
}): ReactNode {
  const change = useSuiteChange();
  const action = useAction();
  const lines = linesOf(statement);
  const sharesLines = all.some(
    (other) =>
      other !== statement && other.lines.first <= statement.lines.last && other.lines.last >= statement.lines.first,
  );
  const entry: Json = sharesLines ? { lines, quote: statement.text } : { lines };
  const isSetAside = statement.status === 'background' || statement.isUntestable;
  const button = (text: string, edit: Change): ReactNode => (
    <button key={text} type="button" disabled={action.isBusy} onClick={() => action.run(() => change(edit))}>
      {text}
    </button>
  );
  return (
    <details className="small">
      <summary className="soft">{isSetAside ? 'Change this' : 'Account for it'}</summary>
      <div className="row">
        {isSetAside
          ? button('Take it back in', (content) => withoutSetAside(content, statement, all))
          : [
              statement.specs.length === 0 && button('Make it a spec', (content) => withNewSpec(content, lines)),
              Object.entries(SET_ASIDE).map(([key, text]) =>
                button(text, (content) => ({ ...content, [key]: [...listAt(content, key), entry] })),
              ),
            ]}
        {!isSetAside && statement.specs.length === 0 && specs.length > 0 && (
          <form
            className="row"
            onSubmit={(event) => {
              event.preventDefault();
              const id = String(new FormData(event.currentTarget).get('spec'));
              action.run(() => change((content) => withCitation(content, id, lines)));
            }}
          >
            <select name="spec" aria-label="The spec to add it to">
              {specs.map(({ id }) => (
                <option key={id}>{id}</option>
              ))}
            </select>
            <button type="submit" disabled={action.isBusy}>
              Add it to this spec
            </button>
          </form>
        )}
      </div>
      <ActionError of={action} />
    </details>
  );
}

const linesOf = ({ lines: { first, last } }: Statement): string | number =>
  first === last ? first : `${first}-${last}`;

function withNewSpec(content: JsonObject, lines: string | number): JsonObject {
  const taken = specsOf(content).map(idOf);
  const names = [`line-${lines}`, ...taken.map((_, index) => `line-${lines}-${index + 2}`)];
  const id = names.find((name) => !taken.includes(name)) as string;
  return { ...content, specs: [...listAt(content, 'specs'), { id, source: { lines } }] };
}

function withCitation(content: JsonObject, id: string, lines: string | number): JsonObject {
  const specs = specsOf(content);
  const index = specs.map(idOf).indexOf(id);
  if (index < 0) throw new Error(`Nothing was saved: the suite no longer has the spec ${id}.`);
  const cited = at(specs[index], 'source', 'lines');
  const source = { lines: cited === undefined ? lines : `${cited}, ${lines}` };
  return withAt(content, ['specs', index], { ...specs[index], source }) as JsonObject;
}

/** An entry that sets several statements aside gives way to one for each of the others. */
function withoutSetAside(content: JsonObject, statement: Statement, all: Statement[]): JsonObject {
  const covers = (entry: Json, { lines, text }: Statement): boolean =>
    text.includes(String(at(entry, 'quote') ?? '')) &&
    String(at(entry, 'lines') ?? entry)
      .split(',')
      .map((range) => range.match(/\d+/g)?.map(Number) ?? [])
      .some(([first = 0, last = first]) => first <= lines.last && last >= lines.first);
  const without = (entry: Json): Json[] => {
    if (!covers(entry, statement)) return [entry];
    const why = at(entry, 'why');
    const others = all.filter((other) => other !== statement && covers(entry, other));
    return others.map((other) => ({ lines: linesOf(other), quote: other.text, ...(why && { why }) }));
  };
  return Object.keys(SET_ASIDE).reduce((whole, key) => {
    const kept = listAt(whole, key).flatMap(without);
    return withAt(whole, [key], kept.length > 0 ? kept : undefined) as JsonObject;
  }, content);
}
