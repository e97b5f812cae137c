import type { ReactNode } from 'react';
import { PageHead } from '../../parts/ui.js';
import { go, useRoute } from '../../route.js';
import { useSuite } from '../../suite-context.js';
import { DeleteSuite } from './delete-suite.js';
import { SuiteForm } from './suite-form.js';
import { TextEditor } from './text-editor.js';

export function SetupScreen(): ReactNode {
  const { suite, file } = useSuite();
  const { view } = useRoute();
  const isNew = file.version === 'new';
  const isText = view === 'file' || !file.value;
  return (
    <>
      <PageHead
        title={isNew ? 'New suite' : 'Setup'}
        hint={
          <>
            {isNew ? 'It will be saved as' : 'Edits'} <code>{suite}</code>
            {!isNew && ', and keeps its comments'}.
          </>
        }
      >
        {!isNew && <DeleteSuite />}
        {!isNew && file.value && (
          <button type="button" onClick={() => go({ suite, tab: 'setup', view: isText ? undefined : 'file' })}>
            {isText ? 'Back to the form' : 'Edit the file'}
          </button>
        )}
      </PageHead>
      {isText ? <TextEditor /> : <SuiteForm />}
    </>
  );
}
