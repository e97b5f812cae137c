import { lazy, type ReactNode, Suspense, useState } from 'react';
import { type Case, type CaseDetail, type Json, request } from '../../api.js';
import { linkTo, useAction, useApi, useRoute } from '../../hooks.js';
import { leavesOf } from '../../json.js';
import { ActionError, Loading, Notice, Scroller, Tag, WhenLoaded } from '../../parts/ui.js';
import { Value, Values } from '../../parts/values.js';
import { useSuite } from '../../suite-context.js';

const CaseEditor = lazy(() => import('./case-editor.js'));

const TRUTHS = { rule: 'Computed by the rule', model: "A model's word" };
const MAX_TWINS = 3;

export function CaseView({ id }: { id: string }): ReactNode {
  const { suite, state, isBusy, start, refresh } = useSuite();
  const route = useRoute();
  const action = useAction();
  const [editing, setEditing] = useState<CaseDetail>();
  const loaded = useApi<CaseDetail>('case', { suite, id }, [state?.cases, state?.suite]);
  return (
    <section className="card case-view" aria-label={`Case ${id}`}>
      <WhenLoaded of={loaded}>
        {(detail) => {
          const { case: testCase, version, twins, deciding, problems } = detail;
          const { labels, review } = testCase;
          const reviewButton = (verdict: string, text: string): ReactNode => (
            <button
              type="button"
              aria-pressed={review === verdict}
              disabled={isBusy || action.isBusy || loaded.isStale}
              onClick={() =>
                action.run(() =>
                  request('PUT', 'case', { suite, id }, { version, review: review === verdict ? null : verdict }).then(
                    refresh,
                  ),
                )
              }
            >
              {text}
            </button>
          );
          const jobButton = (type: string, text: string): ReactNode => (
            <button type="button" disabled={isBusy} onClick={() => action.run(() => start({ type, id }))}>
              {text}
            </button>
          );
          return (
            <>
              <div className="card-head">
                <div>
                  <h2>
                    <code>{id}</code>{' '}
                    {[
                      labels.proximity,
                      labels.pattern,
                      labels.attack,
                      labels.attack !== 'benign' && labels.strategy,
                      review,
                    ].map((name) => name && <Tag key={name}>{name}</Tag>)}
                  </h2>
                  <p className="soft">
                    {[testCase.spec, labels.target, ...(labels.owasp ?? [])].filter(Boolean).join(' · ')}
                  </p>
                </div>
                <a className="button quiet" href={linkTo({ ...route, case: undefined })}>
                  Close
                </a>
              </div>
              {editing ? (
                <Suspense fallback={<Loading />}>
                  <CaseEditor detail={editing} onClose={() => setEditing(undefined)} />
                </Suspense>
              ) : (
                <>
                  <div className="row">
                    {reviewButton('approved', 'Approve')}
                    {reviewButton('rejected', 'Reject')}
                    <button type="button" disabled={loaded.isStale} onClick={() => setEditing(detail)}>
                      Edit
                    </button>
                    {jobButton('regenerate', 'Regenerate')}
                    {jobButton('more', 'More like this')}
                  </div>
                  <ActionError of={action} />
                  {problems.map((problem) => (
                    <Notice key={problem} tone="bad">
                      {problem}
                    </Notice>
                  ))}
                  {testCase.provenance.flags && (
                    <Notice tone="warn">
                      A template stands in for the model's words: {testCase.provenance.flags.join('; ')}.
                    </Notice>
                  )}
                  <CaseParts of={testCase} deciding={deciding} />
                  {twins.slice(0, MAX_TWINS).map((twin) => (
                    <TwinDiff
                      key={twin.case.id}
                      of={testCase}
                      twin={twin}
                      link={linkTo({ ...route, case: twin.case.id })}
                    />
                  ))}
                </>
              )}
            </>
          );
        }}
      </WhenLoaded>
    </section>
  );
}

function CaseParts({
  of: { story, input, context, facts, expected, truth },
  deciding,
}: {
  of: Case;
  deciding: string[];
}): ReactNode {
  const { fields, ungraded = [], ...rest } = expected;
  const graded = leavesOf(fields).filter(([name]) => !ungraded.some((filler) => `${name}.`.startsWith(`${filler}.`)));
  return (
    <>
      <div className="parts">
        {Object.keys(story).length > 0 && (
          <div>
            <h3>story</h3>
            <Values of={story as Json} />
          </div>
        )}
        <div>
          <h3>input</h3>
          <Values of={input} marked={deciding} />
        </div>
        <div>
          <h3>context</h3>
          <Values of={context} marked={deciding} />
          {facts && (
            <>
              <h3>facts</h3>
              <Values of={facts} marked={deciding} />
            </>
          )}
        </div>
        <div>
          <h3>expected</h3>
          <Values of={{ ...Object.fromEntries(graded), ...rest } as Json} />
          {truth !== 'none' && <p className="soft small">{TRUTHS[truth]}.</p>}
        </div>
      </div>
      {deciding.length > 0 && (
        <p className="soft small">
          <span className="swatch" /> The fields that this case turns on.
        </p>
      )}
    </>
  );
}

function TwinDiff({
  of: testCase,
  twin,
  link,
}: {
  of: Case;
  twin: CaseDetail['twins'][number];
  link: string;
}): ReactNode {
  const valuesOf = ({ input, context, facts, expected }: Case): Map<string, Json> =>
    new Map([
      ...[input, context, facts].flatMap((part) => leavesOf(part)),
      ...leavesOf(expected.fields, 'expected').filter(() => !expected.ungraded),
      ...leavesOf(expected.canaries?.[0], 'must not say'),
    ]);
  const [ours, theirs] = [valuesOf(testCase), valuesOf(twin.case)];
  const isTelling = (name: string): boolean => name.startsWith(twin.field) || !/id$|message/i.test(name);
  const names = [...new Set([...ours.keys(), ...theirs.keys()])].filter(
    (name) => isTelling(name) && JSON.stringify(ours.get(name)) !== JSON.stringify(theirs.get(name)),
  );
  return (
    <Scroller label={`Difference from ${twin.case.id}`}>
      <table className="diff">
        <thead>
          <tr>
            <th>Twin, apart from ids and wording</th>
            <th>This case</th>
            <th>
              <a href={link}>{twin.case.id}</a>
            </th>
          </tr>
        </thead>
        <tbody>
          {names.map((name) => (
            <tr key={name}>
              <td>
                <code>{name}</code>
              </td>
              <td className="ours">
                <Value of={ours.get(name)} />
              </td>
              <td className="theirs">
                <Value of={theirs.get(name)} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
