import type { ReactNode } from 'react';
import { type CaseCheck, type CaseDetail, request } from '../../api.js';
import { Conflicts } from '../../edits/conflicts.js';
import { useEdit } from '../../edits/use-edit.js';
import { useAction, useLoad } from '../../hooks.js';
import { at, type Mark, parseJson } from '../../json.js';
import CodeEditor from '../../parts/code-editor.js';
import { ConfirmButton } from '../../parts/confirm-button.js';
import { ActionError, Lines, Notice } from '../../parts/ui.js';
import { useSuite } from '../../suite-context.js';
import { caseEditName } from './case-edit-name.js';

const TYPING_PAUSE_MS = 250;

interface Props {
  id: string;
  /** The saved case's text. For a case that is gone, it is the text that the edit began from. */
  saved: string;
  isGone: boolean;
  onSaved(detail: CaseDetail): void;
  onClose(): void;
}

export default function CaseEditor({ id, saved, isGone, onSaved, onClose }: Props): ReactNode {
  const { suite, state, isBusy } = useSuite();
  const action = useAction();
  const written = (detail: CaseDetail): string => {
    onSaved(detail);
    return detail.text;
  };
  const subject = { name: caseEditName(id), title: `The case ${id}`, route: { tab: 'cases', case: id } };
  const edit = useEdit(subject, saved, async () => {
    if (isGone)
      return { saved, write: (text) => request<CaseDetail>('POST', 'case', { suite, id }, { text }).then(written) };
    const fresh = await request<CaseDetail>('GET', 'case', { suite, id });
    // An approval was of the old words, but a rejection stands until it is withdrawn.
    const review = fresh.case.review === 'rejected' ? 'rejected' : null;
    return {
      saved: written(fresh),
      write: (text) =>
        request<CaseDetail>('PUT', 'case', { suite, id }, { version: fresh.version, text, review }).then(written),
    };
  });
  const text = edit.value;
  const { value, fault } = parseJson(text);
  const check = useLoad(
    [text, state?.inputs],
    () => (fault ? undefined : request<CaseCheck>('POST', 'case/check', { suite, id }, { text })),
    TYPING_PAUSE_MS,
  );
  const problem = fault?.message ?? (check.isStale ? undefined : (check.error ?? check.data?.problems[0]));
  const warnings = check.data?.warnings ?? [];
  const markOf = (message: string): Mark => {
    const place =
      /^[\w.[\]]+/
        .exec(message)?.[0]
        .split(/[.[\]]+/)
        .filter(Boolean) ?? [];
    if (place[0] === 'expects') return { message, path: ['expected', 'fields'] };
    const part = ['context', 'facts'].find((name) => at(value, name, place[0] ?? '') !== undefined) ?? 'input';
    return { message, path: [part, ...place] };
  };
  const discard = (): void => {
    edit.discard();
    onClose();
  };
  return (
    <div className="stack tight tall">
      {isGone && (
        <Notice tone="warn">
          This case is no longer in the file. Your edit is kept here, and saving adds it as a case of your own.
        </Notice>
      )}
      <Conflicts of={edit} />
      <CodeEditor
        label="The case"
        value={text}
        onChange={(next) => edit.change(() => next)}
        mark={fault ?? (problem === undefined ? undefined : markOf(problem))}
      />
      {problem !== undefined && <Notice tone="bad">{problem}</Notice>}
      {problem === undefined && check.isStale && <Notice tone="info">Checking…</Notice>}
      {problem === undefined && !check.isStale && warnings.length === 0 && (
        <Notice tone="good">Valid under the schema and the rules.</Notice>
      )}
      {problem === undefined && !check.isStale && warnings.length > 0 && (
        <Notice tone="warn">
          <b>The values fit the schema and the rules, but look at this</b>
          <Lines of={warnings} />
        </Notice>
      )}
      {edit.conflicts.length === 0 && <ActionError of={action} />}
      <div className="row">
        <button
          type="button"
          className="primary"
          disabled={!edit.isEdited || problem !== undefined || check.isStale || action.isBusy || isBusy}
          onClick={() => action.run(() => edit.save().then(onClose))}
        >
          Save case
        </button>
        <ConfirmButton question={edit.isEdited ? 'Lose your changes to this case?' : undefined} onConfirm={discard}>
          {edit.isEdited ? 'Discard changes' : 'Cancel'}
        </ConfirmButton>
      </div>
    </div>
  );
}
