import type { ReactNode } from 'react';
import { useAction } from '../../hooks.js';
import { ModelPicker } from '../../parts/model-picker.js';
import { ActionError, Card, PageHead } from '../../parts/ui.js';
import { UploadButton } from '../../parts/upload-button.js';
import { currentRoute, go, useRoute } from '../../route.js';
import { useSuite } from '../../suite-context.js';

const FILES = [
  { key: 'policy', kind: 'documents', label: 'The policy', hint: 'Markdown, text, HTML, PDF or DOCX' },
  { key: 'tools', kind: 'tools', label: 'The tools (optional)', hint: 'OpenAI, Anthropic, MCP or OpenAPI' },
  { key: 'input', kind: 'schema', label: 'The payload (optional)', hint: 'A JSON Schema or a sample; else plain chat' },
] as const;

/** A new suite from a policy. The paths of the uploads are in the address, so they outlast a reload. */
export function StartForm(): ReactNode {
  const { suite, isBusy, start } = useSuite();
  const route = useRoute();
  const action = useAction();
  const { name, policy, tools, input } = route;
  const put = (key: string, path?: string): void => go({ ...currentRoute(), [key]: path }, { replace: true });
  return (
    <div className="narrow stack">
      <PageHead
        title="Start from a policy"
        hint="Casewright sorts its statements into specs, and a model drafts a rule for each. Nothing counts as reviewed until you sign it off."
      />
      <Card title="Files" hint="Drop each one on its box, or choose it.">
        <div className="drops">
          {FILES.map(({ key, kind, label, hint }) => (
            <div key={key} className="stack tight">
              <UploadButton label={label} hint={hint} kind={kind} onUploaded={(path) => put(key, path)} />
              {route[key] && (
                <div className="row spread">
                  <code>{route[key]}</code>
                  <button type="button" className="quiet" aria-label={`Remove ${route[key]}`} onClick={() => put(key)}>
                    Remove
                  </button>
                </div>
              )}
            </div>
          ))}
        </div>
        <div className="row new-suite">
          <ModelPicker label="Model for drafts" />
          <button
            type="button"
            className="primary"
            disabled={!policy || isBusy || action.isBusy}
            onClick={() => action.run(() => start({ type: 'init', name, policy, tools, input }))}
          >
            Draft the suite
          </button>
        </div>
        <p className="soft small">
          It will be saved as <code>{suite}</code>. With no model, the specs follow the document's headings and have no
          rules.
        </p>
        <ActionError of={action} />
      </Card>
    </div>
  );
}
