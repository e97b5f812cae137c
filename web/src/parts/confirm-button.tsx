import { type ReactNode, useRef } from 'react';

interface Props {
  /** What will be lost. Without it, the button acts at once. */
  question?: string;
  onConfirm(): void;
  disabled?: boolean;
  isQuiet?: boolean;
  isPrimary?: boolean;
  /** Where the text alone doesn't say what it acts on. */
  label?: string;
  children: string;
}

/** A button that asks before it destroys something. */
export function ConfirmButton({
  question,
  onConfirm,
  disabled,
  isQuiet,
  isPrimary,
  label,
  children: verb,
}: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const confirm = (): void => {
    dialog.current?.close();
    onConfirm();
  };
  return (
    <>
      <button
        type="button"
        className={[isQuiet && 'quiet', isPrimary && 'primary'].filter(Boolean).join(' ')}
        disabled={disabled}
        aria-label={label}
        onClick={question === undefined ? onConfirm : () => dialog.current?.showModal()}
      >
        {verb}
      </button>
      {question !== undefined && (
        <dialog ref={dialog} aria-label={verb}>
          <p>{question}</p>
          <div className="row">
            <button type="button" onClick={() => dialog.current?.close()}>
              Go back
            </button>
            <button type="button" className={isPrimary ? 'primary' : 'danger'} onClick={confirm}>
              {verb}
            </button>
          </div>
        </dialog>
      )}
    </>
  );
}
