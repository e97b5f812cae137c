import { lazy, type ReactNode, Suspense, useEffect, useRef, useState } from 'react';
import { ApiError, type CaseDetail, request } from '../../api.js';
import { useEdits } from '../../edits/store.js';
import { editKey } from '../../edits/use-edit.js';
import { useAction, useLoad } from '../../hooks.js';
import { ConfirmButton } from '../../parts/confirm-button.js';
import { ActionError, Cut, Lines, Loading, Notice, Tag } from '../../parts/ui.js';
import { go, linkTo, useRoute } from '../../route.js';
import { useSuite } from '../../suite-context.js';
import { caseEditName } from './case-edit-name.js';
import { CaseParts } from './case-parts.js';
import { ReviewTags } from './review-tags.js';
import { TwinDiff } from './twin-diff.js';

const CaseEditor = lazy(() => import('./case-editor.js'));

const TWINS_SHOWN = 3;

export function CaseView({ id }: { id: string }): ReactNode {
  const { project, suite, state, refresh } = useSuite();
  const route = useRoute();
  const unsaved = useEdits()[editKey(project.id, suite, caseEditName(id))];
  const [isOpened, setIsOpened] = useState(unsaved !== undefined);
  const loaded = useLoad([state?.cases, state?.inputs], () =>
    request<CaseDetail | null>('GET', 'case', { suite, id }).catch((error: unknown) => {
      if (error instanceof ApiError && error.status === 404) return null;
      throw error;
    }),
  );
  const { data: detail, error } = loaded;
  const show = (saved: CaseDetail): void => {
    loaded.put(saved);
    refresh();
  };
  // On a narrow screen the case takes the place of the list.
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!document.querySelector('.listing')?.checkVisibility()) section.current?.focus();
  }, []);

  const text = detail === null ? unsaved?.base : detail?.text;
  const isEditing = (isOpened || unsaved !== undefined) && typeof text === 'string';
  const { labels = {}, spec } = detail?.case ?? {};
  const tags = [labels.proximity, labels.pattern, labels.attack, labels.attack !== 'benign' && labels.strategy];
  return (
    <section className="card case-view" aria-label={`Case ${id}`} tabIndex={-1} ref={section}>
      <div className="card-head">
        <div>
          <h2>
            <code>{id}</code> {tags.map((name) => name && <Tag key={name}>{name}</Tag>)}
            {detail && <ReviewTags {...detail.case} />}
            {unsaved && <Tag>unsaved</Tag>}
          </h2>
          <p className="soft">{[spec, labels.target, ...(labels.owasp ?? [])].filter(Boolean).join(' · ')}</p>
        </div>
        <a className="button quiet" href={linkTo({ ...route, case: undefined })}>
          Close
        </a>
      </div>
      {error !== undefined && <Notice tone="bad">{error}</Notice>}
      {detail === undefined && error === undefined && <Loading />}
      {detail === null && !isEditing && <p className="soft">The cases file has no such case.</p>}
      {isEditing && (
        <Suspense fallback={<Loading />}>
          <CaseEditor id={id} saved={text} isGone={detail === null} onSaved={show} onClose={() => setIsOpened(false)} />
        </Suspense>
      )}
      {detail && !isEditing && (
        <>
          <CaseActions detail={detail} isStale={loaded.isStale} onEdit={() => setIsOpened(true)} onSaved={show} />
          <CaseNotices detail={detail} />
          <CaseParts of={detail} />
          <Cut items={detail.twins} limit={TWINS_SHOWN}>
            {(twins) =>
              twins.map((twin) => (
                <TwinDiff key={twin.case.id} of={detail} twin={twin} link={linkTo({ ...route, case: twin.case.id })} />
              ))
            }
          </Cut>
        </>
      )}
    </section>
  );
}

interface ActionProps {
  detail: CaseDetail;
  isStale: boolean;
  onEdit(): void;
  onSaved(detail: CaseDetail): void;
}

function CaseActions({ detail: { case: testCase, version, isOwn }, isStale, onEdit, onSaved }: ActionProps): ReactNode {
  const { suite, isBusy, start, refresh } = useSuite();
  const route = useRoute();
  const action = useAction();
  const { id, review } = testCase;
  // A button that is disabled loses the focus, so a press is ignored instead while the last is on its way.
  const run = (work: () => Promise<unknown>): void => (action.isBusy ? undefined : action.run(work));
  const judge = (verdict: string): Promise<void> =>
    request<CaseDetail>('PUT', 'case', { suite, id }, { version, review: review === verdict ? null : verdict }).then(
      onSaved,
    );
  const remove = async (): Promise<void> => {
    await request('DELETE', 'case', { suite, id, version });
    go({ ...route, case: undefined }, { replace: true });
    refresh();
  };
  const lost = review === 'approved' ? 'the words that you approved' : 'what was edited or written by hand';
  const planned = 'If the plan has it, the next Generate writes it afresh; reject it to keep it out.';
  return (
    <>
      <div className="row" aria-busy={action.isBusy || isStale}>
        {Object.entries({ approved: 'Approve', rejected: 'Reject' }).map(([verdict, text]) => (
          <button
            key={verdict}
            type="button"
            aria-pressed={review === verdict}
            disabled={isBusy}
            onClick={() => run(() => judge(verdict))}
          >
            {text}
          </button>
        ))}
        <button type="button" onClick={onEdit}>
          Edit
        </button>
        <ConfirmButton
          disabled={isBusy}
          question={
            isOwn || review === 'approved' ? `Write ${id} again from its plan? That replaces ${lost}.` : undefined
          }
          onConfirm={() => run(() => start({ type: 'regenerate', id }))}
        >
          Regenerate
        </ConfirmButton>
        <button type="button" disabled={isBusy} onClick={() => run(() => start({ type: 'more', id }))}>
          More like this
        </button>
        <ConfirmButton isQuiet disabled={isBusy} question={`Delete ${id}? ${planned}`} onConfirm={() => run(remove)}>
          Delete
        </ConfirmButton>
      </div>
      <ActionError of={action} />
    </>
  );
}

function CaseNotices({ detail: { case: testCase, problems, warnings } }: { detail: CaseDetail }): ReactNode {
  const { flags } = testCase.provenance;
  return (
    <>
      {problems.map((problem) => (
        <Notice key={problem} tone="bad">
          {problem}
        </Notice>
      ))}
      {warnings.length > 0 && (
        <Notice tone="warn">
          <Lines of={warnings} />
        </Notice>
      )}
      {flags && testCase.origin !== 'edited' && (
        <Notice tone="warn">A template stands in for the model's words: {flags.join('; ')}.</Notice>
      )}
    </>
  );
}
