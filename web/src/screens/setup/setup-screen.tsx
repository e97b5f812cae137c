import { type ReactNode, useEffect, useState } from 'react';
import { ApiError, type JsonObject, type Preview, request, type SuiteFile } from '../../api.js';
import { go, useAction, useApi, useLoad } from '../../hooks.js';
import { at, parseJson, withAt } from '../../json.js';
import { ActionError, Card, Input, Notice, PageHead, WhenLoaded } from '../../parts/ui.js';
import { useSuite } from '../../suite-context.js';
import { pretty } from '../../words.js';
import { AgentCard } from './agent-card.js';
import type { Form } from './form.js';
import { GeneratorsCard } from './generators-card.js';
import { PreviewPanel } from './preview-panel.js';
import { SchemaCard } from './schema-card.js';
import { SpecsCard } from './specs-card.js';
import { TextEditor } from './text-editor.js';

const TYPING_PAUSE_MS = 500;

/** An unsaved edit, with the version that it began from. */
interface Edit {
  version: string;
  value: JsonObject;
  schemaText: string;
}

/** Edits outlast a visit to another section. */
const unsaved = new Map<string, Edit>();
addEventListener('beforeunload', (event) => unsaved.size > 0 && event.preventDefault());

const blankFile = (): SuiteFile => ({
  version: 'new',
  text: '',
  value: {
    version: 1,
    product: '',
    now: `${new Date().toISOString().slice(0, 10)}T00:00:00Z`,
    specs: [{ id: 'spec-1', text: '' }],
  },
});

export function SetupScreen(): ReactNode {
  const { suite, state } = useSuite();
  const loaded = useApi<SuiteFile>(state && 'suite', { suite }, state?.suite);
  const [isText, setIsText] = useState(false);
  return (
    <>
      <PageHead
        title={state ? 'Setup' : 'New test'}
        hint={
          <>
            {state ? 'Edits' : 'It will be saved as'} <code>{suite}</code>
            {state && ', and keeps its comments'}.
          </>
        }
      >
        {state && (
          <button type="button" onClick={() => setIsText(!isText)}>
            {isText ? 'Back to the form' : 'Edit the file'}
          </button>
        )}
      </PageHead>
      <WhenLoaded of={state ? loaded : { data: blankFile(), isStale: false }}>
        {(file) => (isText || !file.value ? <TextEditor file={file} /> : <SuiteForm file={file} />)}
      </WhenLoaded>
    </>
  );
}

/** Fields that the user has not filled in yet are no part of the suite. */
function withoutBlanks({ product, specs, agent, ...rest }: JsonObject, order: string[]): JsonObject {
  const kept = Array.isArray(specs) ? specs.filter((spec) => at(spec, 'text') !== '' || at(spec, 'rule')) : specs;
  const whole: JsonObject = {
    ...rest,
    ...(product && { product }),
    ...(kept && { specs: kept }),
    ...(Object.keys(agent ?? {}).length > 0 && { agent }),
  };
  return Object.fromEntries(Object.entries(whole).sort(([a], [b]) => order.indexOf(a) - order.indexOf(b)));
}

function SuiteForm({ file }: { file: SuiteFile }): ReactNode {
  const { suite, choice, refresh, start } = useSuite();
  const action = useAction();
  const [edit, setEdit] = useState(unsaved.get(suite));
  const [justSaved, setJustSaved] = useState<{ over: string; file: SuiteFile }>();
  useEffect(() => void (edit ? unsaved.set(suite, edit) : unsaved.delete(suite)), [suite, edit]);

  const current = justSaved?.over === file.version ? justSaved.file : file;
  const asSaved = {
    version: current.version,
    value: current.value ?? {},
    schemaText: current.schema === undefined ? '' : pretty(current.schema),
  };
  const { version, value, schemaText } = edit ?? asSaved;
  const change = (update: (old: Edit) => Partial<Edit>): void =>
    setEdit((old = asSaved) => ({ ...old, ...update(old) }));
  const form: Form = {
    value,
    set: (path, next) => change((old) => ({ value: withAt(old.value, path, next) as JsonObject })),
    text: (...path) => ({
      value: String(at(value, ...path) ?? ''),
      onChange: (text) => form.set(path, text || undefined),
    }),
  };

  const parsed = schemaText.trim() === '' ? {} : parseJson(schemaText);
  const isCleared = parsed.value === undefined && current.schema !== undefined;
  const draft = {
    value: withoutBlanks((isCleared ? withAt(value, ['input'], undefined) : value) as JsonObject, Object.keys(value)),
    schema: parsed.value,
  };
  const isBlank = !draft.value.product && !at(draft.value, 'specs', 0);
  const preview = useLoad(
    [draft, choice, parsed.fault],
    () =>
      parsed.fault || (isBlank && !parsed.value)
        ? undefined
        : request<Preview>(
            'POST',
            'preview',
            { suite },
            { ...draft, value: isBlank ? { ...draft.value, product: 'An agent.' } : draft.value, ...choice },
          ),
    edit ? TYPING_PAUSE_MS : 0,
  );
  const { problem, inferred } = preview.data ?? {};
  const schemaFault =
    parsed.fault ??
    (problem?.path?.[0] === 'input' ? { message: problem.message, path: problem.path.slice(1) } : undefined);

  const save = async (): Promise<void> => {
    if (edit || current.version === 'new') {
      setJustSaved({
        over: file.version,
        file: await request<SuiteFile>('PUT', 'suite', { suite }, { version, ...draft }),
      });
      unsaved.delete(suite);
      setEdit(undefined);
    }
    refresh();
  };
  const generate = async (): Promise<void> => {
    await save();
    await start({ type: 'generate' });
    go({ suite, tab: 'cases' });
  };
  const discard = (): void => {
    setEdit(undefined);
    action.clear();
    refresh();
  };
  const isConflict =
    (edit !== undefined && version !== current.version) ||
    (action.error instanceof ApiError && action.error.status === 409 && edit !== undefined);

  return (
    <div className="setup">
      <div className="stack">
        <Card title="Product" hint="What the agent is for.">
          <Input
            label="Description"
            rows={2}
            placeholder="Customer-support agent of an electronics retailer."
            {...form.text('product')}
          />
        </Card>
        <SchemaCard
          text={schemaText}
          schema={parsed.value}
          onChange={(text) => change(() => ({ schemaText: text }))}
          fault={schemaFault}
          inferred={inferred}
          source={value.input}
          isKeptElsewhere={typeof value.input === 'string' && current.schema === undefined}
        />
        <SpecsCard form={form} />
        <AgentCard form={form} draft={draft} sample={preview.data?.sample} />
        <GeneratorsCard form={form} />
      </div>
      <PreviewPanel
        preview={preview}
        fault={parsed.fault}
        isBlank={isBlank}
        isEdited={edit !== undefined}
        isSaving={action.isBusy}
        onSave={() => action.run(save)}
        onGenerate={() => action.run(generate)}
      >
        {isConflict ? (
          <Notice tone="bad">
            <p>
              The suite has changed since you began, in another tab or on disk. Your edits are still here, and nothing
              was overwritten.
            </p>
            <div className="row">
              <button type="button" onClick={discard}>
                Take that version
              </button>
              <button
                type="button"
                onClick={() => {
                  change(() => ({ version: current.version }));
                  action.clear();
                }}
              >
                Keep mine
              </button>
            </div>
          </Notice>
        ) : (
          <ActionError of={action} />
        )}
      </PreviewPanel>
    </div>
  );
}
