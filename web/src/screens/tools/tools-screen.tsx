import { type ReactNode, useMemo } from 'react';
import { type Json, type JsonObject, type Path, request, type SavedSuite, type ToolPage } from '../../api.js';
import { Conflicts } from '../../edits/conflicts.js';
import { contentOf, useSuiteEdit } from '../../edits/use-edit.js';
import { useAction, useLoad } from '../../hooks.js';
import { at, isObject, listAt, withAt } from '../../json.js';
import { Words } from '../../parts/cel-input.js';
import { ConfirmButton } from '../../parts/confirm-button.js';
import { SaveBar } from '../../parts/save-bar.js';
import { SuiteFault } from '../../parts/suite-fault.js';
import { ActionError, Card, Cut, Lines, Loading, Notice, PageHead } from '../../parts/ui.js';
import { UploadButton } from '../../parts/upload-button.js';
import { useSuite } from '../../suite-context.js';
import { ServingCard } from './serving-card.js';
import { ToolCard } from './tool-card.js';

const TYPING_PAUSE_MS = 400;
const TOOLS_SHOWN = 30;

function read(file: SavedSuite): JsonObject {
  const { tools } = contentOf(file);
  return isObject(tools) ? tools : {};
}

function write(tools: JsonObject, file: SavedSuite): { value: Json | undefined } {
  return { value: withAt(contentOf(file), ['tools'], Object.keys(tools).length > 0 ? tools : undefined) };
}

export function ToolsScreen(): ReactNode {
  const { file } = useSuite();
  return (
    <div className="narrow stack">
      <PageHead title="Tools" hint="What the agent can call, which calls change something, and what comes back." />
      {file.value ? <Tools /> : <SuiteFault message={file.problem ?? 'The file holds no suite.'} />}
    </div>
  );
}

function Tools(): ReactNode {
  const { suite, state, file } = useSuite();
  const action = useAction();
  const edit = useSuiteEdit({ name: 'tools', title: 'Tools', route: { tab: 'tools' } }, { read, write });
  const tools = edit.value;
  const body = write(tools, file);
  const check = useLoad(
    [body, state?.inputs],
    () => request<ToolPage>('POST', 'tools/check', { suite }, body),
    edit.isEdited ? TYPING_PAUSE_MS : 0,
  );
  const { tools: rows = [], broken = [], warnings = [], help } = check.data ?? {};
  const shared = Object.keys(at(file.value, 'let') ?? {}).join();
  const vocabulary = useMemo(() => ({ help, names: shared.split(',').filter(Boolean) }), [help, shared]);
  const set = (path: Path, value: Json | undefined): void =>
    edit.change((old) => withAt(old, path, value) as JsonObject);
  const writes = Array.isArray(tools.writes)
    ? tools.writes
    : rows.filter(({ isWrite }) => isWrite).map(({ name }) => name);
  const faults = broken.filter(({ path = [] }) => path[0] === 'tools');
  const strays = faults.filter(({ path = [] }) => path.length === 3 && !rows.some(({ name }) => name === path[2]));
  const setFiles = (files: Json[]): void => {
    if (files.length > 0 || tools.mcp) set(['file'], files.length > 1 ? files : files[0]);
    // With no definitions, there is nothing to serve.
    else edit.change(({ file: _, results: __, address: ___, ...rest }) => rest);
  };

  return (
    <Words value={vocabulary}>
      <Sources tools={tools} onChange={setFiles} />
      {check.error && <Notice tone="bad">{check.error}</Notice>}
      {strays.map(({ message, path = [] }) => (
        <Notice key={message} tone="bad">
          <div className="row spread">
            <span>{message}</span>
            <button type="button" disabled={check.isStale} onClick={() => set(path.slice(1), undefined)}>
              Remove the entry
            </button>
          </div>
        </Notice>
      ))}
      {warnings.length > 0 && (
        <Notice tone="warn">
          <Lines of={warnings} />
        </Notice>
      )}
      {!check.data && !check.error && <Loading />}
      {rows.length > 0 && <ServingCard tools={tools} set={set} />}
      <Cut items={rows} limit={TOOLS_SHOWN}>
        {(shown) =>
          shown.map((row) => (
            <ToolCard
              key={row.name}
              tool={{ ...row, isWrite: writes.includes(row.name) }}
              answers={'results' in tools ? listAt(tools, 'results', row.name) : undefined}
              fault={faults.find(({ path = [] }) => path[2] === row.name)?.message}
              onWrite={(isOn) =>
                set(['writes'], isOn ? [...writes, row.name] : writes.filter((one) => one !== row.name))
              }
              onAnswers={(answers) => set(['results', row.name], answers.length > 1 ? answers : answers[0])}
            />
          ))
        }
      </Cut>
      <SaveBar edit={edit} of="Tools" canSave={!action.isBusy && !check.error} onSave={() => action.run(edit.save)}>
        <Conflicts of={edit} />
        {edit.conflicts.length === 0 && <ActionError of={action} />}
      </SaveBar>
    </Words>
  );
}

function Sources({ tools, onChange }: { tools: JsonObject; onChange(files: Json[]): void }): ReactNode {
  const files = listAt(tools, 'file').map(String);
  const server = at(tools, 'mcp', 'url') ?? at(tools, 'mcp', 'command');
  const isEmpty = files.length === 0 && server === undefined;
  const upload = (
    <UploadButton
      label={isEmpty ? 'Drop the tool definitions here' : 'Upload more'}
      hint={isEmpty ? 'OpenAI, Anthropic, MCP or OpenAPI, as JSON or YAML' : undefined}
      kind="tools"
      onUploaded={(path) => onChange([...new Set([...files, path])])}
    />
  );
  return (
    <Card title="Definitions" side={!isEmpty && upload}>
      {isEmpty && upload}
      {files.map((path) => (
        <div key={path} className="row spread">
          <code>{path}</code>
          <ConfirmButton
            isQuiet
            label={`Remove ${path}`}
            question={
              files.length === 1 && tools.results
                ? 'Remove the only definitions, and the answers of their tools?'
                : undefined
            }
            onConfirm={() => onChange(files.filter((other) => other !== path))}
          >
            Remove
          </ConfirmButton>
        </div>
      ))}
      {server !== undefined && (
        <p>
          From the MCP server <code>{[server].flat().join(' ')}</code>.
        </p>
      )}
    </Card>
  );
}
