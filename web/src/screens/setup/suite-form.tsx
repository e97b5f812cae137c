import { type ReactNode, useEffect } from 'react';
import { type JsonObject, type Preview, request } from '../../api.js';
import { Conflicts } from '../../edits/conflicts.js';
import { useSuiteEdit } from '../../edits/use-edit.js';
import { useAction, useLoad } from '../../hooks.js';
import { at, parseJson, withAt } from '../../json.js';
import { SaveBar } from '../../parts/save-bar.js';
import { ActionError, Card, Input } from '../../parts/ui.js';
import { go, useRoute } from '../../route.js';
import { useSuite } from '../../suite-context.js';
import { suiteName } from '../../words.js';
import { AgentCard } from './agent-card.js';
import { type Form, readSetup, SCHEMA_KEYS, SETUP_EDIT, writeSetup } from './form.js';
import { GeneratorsCard } from './generators-card.js';
import { PreviewPanel } from './preview-panel.js';
import { withFieldRenamed } from './rename-field.js';
import { SchemaCard } from './schema-card.js';
import { SpecsCard } from './specs-card.js';

const TYPING_PAUSE_MS = 500;

export function SuiteForm(): ReactNode {
  const { project, suite, state, file, choice, isBusy, start } = useSuite();
  const { name, card } = useRoute();
  useEffect(() => {
    if (card && history.state?.top === undefined) document.getElementById(card)?.querySelector('input')?.focus();
  }, [card]);
  const action = useAction();
  const edit = useSuiteEdit({ ...SETUP_EDIT, route: { tab: 'setup', name } }, { read: readSetup, write: writeSetup });
  const { value } = edit.value;
  const form: Form = {
    value,
    update: (change) => edit.change((old) => ({ ...old, value: change(old.value) })),
    set: (path, next) => form.update((old) => withAt(old, path, next) as JsonObject),
    text: (...path) => ({
      value: String(at(value, ...path) ?? ''),
      onChange: (text) => form.set(path, text || undefined),
    }),
    number: (...path) => ({
      ...form.text(...path),
      onChange: (text) => form.set(path, text === '' ? undefined : Number(text)),
    }),
  };

  const parsed = SCHEMA_KEYS.map((key) => (edit.value[key]?.trim() ? parseJson(edit.value[key]) : {}));
  const hasBadJson = parsed.some(({ fault }) => fault);
  const draft = writeSetup(edit.value, file);
  const isBlank = !draft.value.product && !at(draft.value, 'specs', 0);
  // A schema can be checked before anything else is filled in.
  const previewed = isBlank ? { ...draft, value: { ...draft.value, product: 'An agent.' } } : draft;
  const isIdle = hasBadJson || (isBlank && parsed.every((schema) => schema.value === undefined));
  const preview = useLoad(
    [draft, choice, state?.inputs],
    () => (isIdle ? undefined : request<Preview>('POST', 'preview', { suite }, { ...previewed, ...choice })),
    edit.isEdited ? TYPING_PAUSE_MS : 0,
  );
  const { problem, broken } = preview.isStale ? ({} as Partial<Preview>) : (preview.data ?? {});
  const cannotSave = isBlank || hasBadJson || action.isBusy || (problem !== undefined && !broken);

  const generate = async (): Promise<void> => {
    if (edit.isEdited) await edit.save();
    await start({ type: 'generate' });
    go({ suite, tab: 'cases' });
  };

  return (
    <div className="setup">
      <div className="stack">
        <Card title="Product" hint="What the agent is for.">
          <div className="spec">
            <Input
              label="Name of the suite"
              placeholder={suiteName(suite, { ...project, suites: [] })}
              {...form.text('name')}
            />
            <Input
              label="Description"
              rows={2}
              placeholder="Customer-support agent of an electronics retailer."
              {...form.text('product')}
            />
          </div>
        </Card>
        {SCHEMA_KEYS.map((key, index) => (
          <SchemaCard
            key={key}
            of={key}
            text={edit.value[key]}
            parsed={parsed[index] ?? {}}
            problem={problem?.path?.[0] === key ? problem : undefined}
            onChange={(text) => edit.change((old) => ({ ...old, [key]: text }))}
            onRename={(text, field, next) =>
              edit.change((old) => ({ ...old, [key]: text, value: withFieldRenamed(old.value, field, next) }))
            }
          />
        ))}
        <SpecsCard form={form} />
        <AgentCard
          form={form}
          draft={previewed}
          sample={preview.data?.sample}
          onSave={cannotSave ? undefined : () => action.run(edit.save)}
        />
        <GeneratorsCard form={form} />
      </div>
      <PreviewPanel preview={preview} hasBadJson={hasBadJson} isBlank={isBlank} />
      <SaveBar
        edit={edit}
        of="Setup"
        canSave={!cannotSave}
        onSave={() => action.run(edit.save)}
        last={
          <button
            type="button"
            className="primary"
            disabled={cannotSave || isBusy || broken !== undefined}
            onClick={() => action.run(generate)}
          >
            Generate cases
          </button>
        }
      >
        <Conflicts of={edit} />
        {edit.conflicts.length === 0 && <ActionError of={action} />}
      </SaveBar>
    </div>
  );
}
