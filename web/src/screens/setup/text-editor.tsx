import type { ReactNode } from 'react';
import { type RuleCheck, request } from '../../api.js';
import { Conflicts } from '../../edits/conflicts.js';
import { useSuiteEdit } from '../../edits/use-edit.js';
import { useAction, useLoad } from '../../hooks.js';
import CodeEditor from '../../parts/code-editor.js';
import { ActionError, Notice } from '../../parts/ui.js';
import { useSuite } from '../../suite-context.js';

/** The whole file, for what the form has no field for, and for one that doesn't parse. */
export function TextEditor(): ReactNode {
  const { file } = useSuite();
  const action = useAction();
  const edit = useSuiteEdit(
    { name: 'file', title: 'The suite file', route: { tab: 'setup', view: 'file' } },
    { read: ({ text }) => text, write: (text) => ({ text }) },
  );
  return (
    <div className="stack tall">
      {file.problem && <Notice tone="bad">{file.problem}</Notice>}
      <Conflicts of={edit} />
      <CodeEditor
        label="The suite file"
        isJson={false}
        value={edit.value}
        onChange={(text) => edit.change(() => text)}
      />
      <ActionError of={action} />
      <BrokenRules />
      <div className="row">
        <button
          type="button"
          className="primary"
          disabled={!edit.isEdited || action.isBusy}
          onClick={() => action.run(edit.save)}
        >
          Save
        </button>
        <button type="button" disabled={!edit.isEdited} onClick={edit.discard}>
          Discard changes
        </button>
      </div>
    </div>
  );
}

/** A suite is saved though a rule in it has a fault, so that several can be fixed one at a time. */
function BrokenRules(): ReactNode {
  const { suite, file } = useSuite();
  const check = useLoad(file.version, () => file.value && request<RuleCheck>('POST', 'rules/check', { suite }, {}));
  const faults = [check.error ?? [], check.data?.broken.map(({ message }) => message) ?? []].flat();
  return (
    faults.length > 0 && (
      <Notice tone="bad">
        <b>The saved suite can't be used yet</b>
        {faults.map((fault) => (
          <pre key={fault}>{fault}</pre>
        ))}
      </Notice>
    )
  );
}
