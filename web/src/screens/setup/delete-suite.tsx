import type { ReactNode } from 'react';
import { request } from '../../api.js';
import { putEdit, useEdits } from '../../edits/store.js';
import { useAction } from '../../hooks.js';
import { ConfirmButton } from '../../parts/confirm-button.js';
import { ActionError } from '../../parts/ui.js';
import { go } from '../../route.js';
import { useSuite } from '../../suite-context.js';
import { suiteName } from '../../words.js';

export function DeleteSuite(): ReactNode {
  const { project, suite, file, isBusy } = useSuite();
  const action = useAction();
  const own = Object.entries(useEdits()).filter(([, edit]) => edit.project === project.id && edit.suite === suite);
  const remove = async (): Promise<void> => {
    const { movedTo } = await request<{ movedTo: string }>('DELETE', 'suite', { suite, version: file.version });
    for (const [key] of own) putEdit(key, undefined);
    go({ deleted: movedTo }, { replace: true });
  };
  const question = `Delete ${suiteName(suite, project)}? Its file and its cases.jsonl are moved to .casewright/deleted beside it, and its other files stay.${own.length > 0 ? ' Your unsaved edits of it are lost.' : ''}`;
  return (
    <>
      <ActionError of={action} />
      <ConfirmButton isQuiet question={question} disabled={isBusy} onConfirm={() => action.run(remove)}>
        Delete suite
      </ConfirmButton>
    </>
  );
}
