import type { ReactNode } from 'react';
import type { Editing } from '../edits/use-edit.js';
import { useSuite } from '../suite-context.js';
import { ConfirmButton } from './confirm-button.js';

interface Props {
  edit: Pick<Editing<unknown>, 'isEdited' | 'discard'>;
  /** The screen's name. */
  of: string;
  canSave: boolean;
  onSave(): void;
  /** A further button. */
  last?: ReactNode;
  /** What stands above the buttons. */
  children: ReactNode;
}

/** It stays at the foot of the window, however long the screen is. */
export function SaveBar({ edit, of: screen, canSave, onSave, last, children }: Props): ReactNode {
  const { file } = useSuite();
  return (
    <div className="save-bar">
      {children}
      <div className="row">
        <span className="soft" role="status">
          {edit.isEdited && 'Unsaved changes'}
          {!edit.isEdited && file.version !== 'new' && 'Saved'}
        </span>
        {edit.isEdited && (
          <ConfirmButton isQuiet question={`Lose your unsaved changes to ${screen}?`} onConfirm={edit.discard}>
            Discard
          </ConfirmButton>
        )}
        <button type="button" disabled={!canSave || !edit.isEdited} onClick={onSave}>
          Save
        </button>
        {last}
      </div>
    </div>
  );
}
