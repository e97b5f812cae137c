import { type ReactNode, useState } from 'react';
import { request, type SuiteFile } from '../../api.js';
import { useAction } from '../../hooks.js';
import CodeEditor from '../../parts/code-editor.js';
import { ActionError, Notice } from '../../parts/ui.js';
import { useSuite } from '../../suite-context.js';

/** The whole file, for what the form has no field for, and for one that doesn't parse. */
export function TextEditor({ file }: { file: SuiteFile }): ReactNode {
  const { suite, refresh } = useSuite();
  const action = useAction();
  const [edit, setEdit] = useState<{ version: string; text: string }>();
  const save = async (): Promise<void> => {
    await request('PUT', 'suite', { suite }, edit);
    setEdit(undefined);
    refresh();
  };
  return (
    <div className="stack tall">
      {file.problem && <Notice tone="bad">{file.problem}</Notice>}
      <CodeEditor
        label="The suite file"
        isJson={false}
        value={edit?.text ?? file.text}
        onChange={(text) => setEdit({ version: file.version, ...edit, text })}
      />
      <ActionError of={action} />
      <div className="row">
        <button type="button" className="primary" disabled={!edit} onClick={() => action.run(save)}>
          Save
        </button>
        <button type="button" disabled={!edit} onClick={() => setEdit(undefined)}>
          Discard changes
        </button>
      </div>
    </div>
  );
}
