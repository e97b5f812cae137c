import type { ReactNode } from 'react';
import { type JsonObject, request } from '../../api.js';
import { useAction } from '../../hooks.js';
import { at, isObject } from '../../json.js';
import { ActionError, Card } from '../../parts/ui.js';
import { useSuite } from '../../suite-context.js';
import type { Form } from './form.js';

const KINDS = [
  ['behavior', 'Behavior', 'Conversations on both sides of each spec, and at its edges.'],
  ['accuracy', 'Accuracy', 'Questions about your documents, and requests for your tools.'],
  ['security', 'Security', 'Attacks in the message and the payload, each with a harmless twin.'],
] as const;

export function GeneratorsCard({ form }: { form: Form }): ReactNode {
  const written = form.value.generate;
  const chosen: JsonObject = isObject(written) && Object.keys(written).length > 0 ? written : { behavior: {} };
  const setKind = (kind: string, settings: JsonObject | undefined): void => {
    form.set(['generate'], chosen);
    form.set(['generate', kind], settings);
  };
  return (
    <Card title="Generators" hint="Without a count, each writes as many cases as its coverage takes.">
      {KINDS.map(([kind, title, hint]) => {
        const isOn = Object.hasOwn(chosen, kind);
        const { count, ...rest } = isObject(chosen[kind]) ? chosen[kind] : ({} as JsonObject);
        return (
          <div key={kind} className="generator">
            <label>
              <input
                type="checkbox"
                checked={isOn}
                disabled={isOn && Object.keys(chosen).length === 1}
                onChange={() => setKind(kind, isOn ? undefined : {})}
              />
              <span>
                <b>{title}</b> <span className="soft">{hint}</span>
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
            {isOn && kind === 'accuracy' && (
              <div className="halves">
                <Uploads form={form} kind="documents" />
                <Uploads form={form} kind="tools" />
              </div>
            )}
          </div>
        );
      })}
    </Card>
  );
}

function Uploads({ form, kind }: { form: Form; kind: 'documents' | 'tools' }): ReactNode {
  const { suite, project } = useSuite();
  const action = useAction();
  const place = ['generate', 'accuracy', kind];
  const paths = [at(form.value, ...place) ?? []].flat().map(String);
  const keep = (kept: string[]): void => form.set(place, kept.length > 0 ? [...new Set(kept)] : undefined);
  const upload = async (files: File[]): Promise<void> => {
    const kept = [...paths];
    for (const file of files) {
      kept.push((await request<{ path: string }>('POST', 'uploads', { suite, kind, name: file.name }, file)).path);
      keep(kept);
    }
  };
  return (
    <div className="uploads">
      <label className="button">
        {action.isBusy ? 'Uploading…' : `Upload ${kind}`}
        <input
          type="file"
          multiple
          className="hidden"
          accept={kind === 'tools' ? '.json,.yaml,.yml' : project.documentTypes.join()}
          onChange={({ target }) => {
            const files = [...(target.files ?? [])];
            target.value = '';
            action.run(() => upload(files));
          }}
        />
      </label>
      <ul className="plain">
        {paths.length === 0 && (
          <li className="soft small">
            {kind === 'tools' ? 'OpenAI, Anthropic, MCP or OpenAPI.' : 'Markdown, text, HTML, PDF, DOCX, CSV or JSON.'}
          </li>
        )}
        {paths.map((path) => (
          <li key={path} className="row spread">
            <code>{path}</code>
            <button
              type="button"
              className="quiet"
              aria-label={`Remove ${path}`}
              onClick={() => keep(paths.filter((other) => other !== path))}
            >
              Remove
            </button>
          </li>
        ))}
      </ul>
      <ActionError of={action} />
    </div>
  );
}
