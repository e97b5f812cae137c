import type { ReactNode } from 'react';
import type { Json, JsonObject } from '../../api.js';
import { useStored } from '../../hooks.js';
import { isObject, listAt, withAt } from '../../json.js';
import { Card } from '../../parts/ui.js';
import { UploadButton } from '../../parts/upload-button.js';
import { useSuite } from '../../suite-context.js';
import { capitalized } from '../../words.js';
import type { Form } from './form.js';

export function GeneratorsCard({ form }: { form: Form }): ReactNode {
  const { project, suite } = useSuite();
  // The suite has no place for the settings of a generator that is off, so the browser keeps them.
  const [parked, park] = useStored<JsonObject>(`generators ${project.id} ${suite}`, {});
  const written = form.value.generate;
  const chosen: JsonObject = isObject(written) && Object.keys(written).length > 0 ? written : { behavior: {} };
  const setKind = (kind: string, settings: Json | undefined): void =>
    form.set(['generate'], withAt(chosen, [kind], settings));
  const toggle = (kind: string, isOn: boolean): void => {
    if (!isOn) park({ ...parked, [kind]: chosen[kind] ?? {} });
    setKind(kind, isOn ? (parked[kind] ?? {}) : undefined);
  };
  return (
    <Card title="Generators" hint="Without a count, each writes as many cases as its coverage takes.">
      {project.generators.map(({ kind, about, uploads }) => {
        const isOn = Object.hasOwn(chosen, kind);
        const { count, ...rest } = isObject(chosen[kind]) ? chosen[kind] : ({} as JsonObject);
        return (
          <div key={kind} className="generator">
            <label>
              <input
                type="checkbox"
                checked={isOn}
                disabled={isOn && Object.keys(chosen).length === 1}
                onChange={() => toggle(kind, !isOn)}
              />
              <span>
                <b>{capitalized(kind)}</b> <span className="soft">{about}</span>
              </span>
            </label>
            {isOn && (
              <input
                type="number"
                min={1}
                aria-label={`Count of ${kind} cases`}
                placeholder="auto"
                value={String(count ?? '')}
                onChange={({ target: { value } }) =>
                  setKind(kind, value === '' ? rest : { count: Number(value), ...rest })
                }
              />
            )}
            {isOn && uploads.length > 0 && (
              <div className="halves">
                {uploads.map((setting) => (
                  <Uploads key={setting} form={form} generator={kind} kind={setting} />
                ))}
              </div>
            )}
          </div>
        );
      })}
    </Card>
  );
}

function Uploads({ form, generator, kind }: { form: Form; generator: string; kind: 'documents' | 'tools' }): ReactNode {
  const place = ['generate', generator, kind];
  const paths = listAt(form.value, ...place).map(String);
  const keep = (change: (old: Json[]) => Json[]): void =>
    form.update((old) => {
      const kept = [...new Set(change(listAt(old, ...place)))];
      return withAt(old, place, kept.length > 0 ? kept : undefined) as JsonObject;
    });
  const forms = form.value.tools ? "Without any, the suite's own tools." : 'OpenAI, Anthropic, MCP or OpenAPI.';
  return (
    <div className="uploads">
      <UploadButton
        label={`Upload ${kind}`}
        kind={kind}
        isMultiple
        onUploaded={(path) => keep((old) => [...old, path])}
      />
      <ul className="plain">
        {paths.length === 0 && (
          <li className="soft small">{kind === 'tools' ? forms : 'Markdown, text, HTML, PDF, DOCX, CSV or JSON.'}</li>
        )}
        {paths.map((path) => (
          <li key={path} className="row spread">
            <code>{path}</code>
            <button
              type="button"
              className="quiet"
              aria-label={`Remove ${path}`}
              onClick={() => keep((old) => old.filter((other) => other !== path))}
            >
              Remove
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
