import type { ReactNode } from 'react';
import { type PolicyPage, request, type SpecRow } from '../../api.js';
import { useSuiteChange } from '../../edits/use-suite-change.js';
import { useAction, useApi } from '../../hooks.js';
import { ModelPicker } from '../../parts/model-picker.js';
import { WhenSound } from '../../parts/suite-fault.js';
import { ActionError, Card, Cut, Notice, PageHead, Tag } from '../../parts/ui.js';
import { UploadButton } from '../../parts/upload-button.js';
import { linkTo, useRoute } from '../../route.js';
import { useSuite } from '../../suite-context.js';
import { plural } from '../../words.js';
import { NextStep } from './next-step.js';
import { SheetCard } from './sheet-card.js';
import { SpecPanel } from './spec-panel.js';
import { StartForm } from './start-form.js';
import { Statements } from './statements.js';

const SPECS_SHOWN = 8;
const URGENT_FIRST = ['failing', 'draft', 'no rule', 'accepted', 'always'];

const markOf = ({ tally, standing }: SpecRow): string => (tally.fail > 0 ? 'failing' : standing);

export function PolicyScreen(): ReactNode {
  return useSuite().file.version === 'new' ? <StartForm /> : <Policy />;
}

function Policy(): ReactNode {
  const { suite, state, file } = useSuite();
  const change = useSuiteChange();
  const version = [file.version, state?.inputs, state?.cases, state?.runs];
  const loaded = useApi<PolicyPage>('policy', { suite }, version);
  const adopt = (path: string): Promise<void> => change((content) => ({ ...content, policy: path }));
  return (
    <div className="stack">
      <PageHead title="Policy" hint="What the document says, what tests it, and what the agent gets wrong.">
        <ModelPicker />
        {file.value?.policy !== undefined && (
          <UploadButton label="Upload a new version" kind="documents" onUploaded={adopt} />
        )}
      </PageHead>
      <WhenSound of={loaded}>
        {(page) => (
          <>
            {page.policy && <Changes changes={page.policy.changes} />}
            {page.verdict && (
              <Notice tone="warn">
                <a href={linkTo({ suite, tab: 'runs', run: page.run })}>Run {page.run}</a>. {page.verdict}
              </Notice>
            )}
            <NextStep page={page} />
            <Review page={page} onAdopt={adopt} />
          </>
        )}
      </WhenSound>
      {state?.cases !== 'none' && <SheetCard />}
    </div>
  );
}

function Review({ page, onAdopt }: { page: PolicyPage; onAdopt(path: string): Promise<void> }): ReactNode {
  const { spec: wanted } = useRoute();
  const { policy, specs, run } = page;
  const sorted = specs.toSorted((a, b) => URGENT_FIRST.indexOf(markOf(a)) - URGENT_FIRST.indexOf(markOf(b)));
  const shown = specs.find(({ id }) => id === wanted) ?? sorted[0];
  return (
    <>
      {specs.length > 1 && <SpecLinks specs={sorted} shown={shown} />}
      <div className="halves policy">
        {policy ? (
          <Statements policy={policy} specs={specs} shown={shown?.id} hasRun={run !== undefined} />
        ) : (
          <Card title="No policy yet" hint="With one, every statement is accounted for: tested, untested or failing.">
            <UploadButton
              label="Drop the policy here"
              hint="Markdown, text, HTML, PDF or DOCX"
              kind="documents"
              onUploaded={onAdopt}
            />
          </Card>
        )}
        {shown && <SpecPanel key={shown.id} spec={shown} run={run} />}
      </div>
    </>
  );
}

function SpecLinks({ specs, shown }: { specs: SpecRow[]; shown?: SpecRow }): ReactNode {
  const { suite } = useSuite();
  return (
    <nav className="row chips" aria-label="Specs">
      <Cut items={specs} limit={SPECS_SHOWN}>
        {(some) =>
          some.map((spec) => (
            <a
              key={spec.id}
              className="button"
              href={linkTo({ suite, tab: 'policy', spec: spec.id })}
              aria-current={spec === shown || undefined}
            >
              {spec.id} <Tag>{markOf(spec)}</Tag>
            </a>
          ))
        }
      </Cut>
    </nav>
  );
}

function Changes({ changes }: Pick<NonNullable<PolicyPage['policy']>, 'changes'>): ReactNode {
  const { suite, refresh } = useSuite();
  const action = useAction();
  if (changes.length === 0) return null;
  const isAnyGone = changes.some(({ kind }) => kind === 'gone');
  return (
    <Notice tone="warn">
      <div className="row spread">
        <b>The policy has changed under {plural(changes.length, 'citation')}.</b>
        <button
          type="button"
          disabled={action.isBusy}
          onClick={() => action.run(() => request('POST', 'policy/accept', { suite }, {}).then(refresh))}
        >
          Accept the new version
        </button>
      </div>
      <Cut items={changes} limit={5}>
        {(shown) => (
          <ul className="plain changes">
            {shown.map(({ message, removed, added }) => (
              <li key={message}>
                {message}
                {removed.length > 0 && <del>{removed.join(' ')}</del>}
                {added.length > 0 && <ins>{added.join(' ')}</ins>}
              </li>
            ))}
          </ul>
        )}
      </Cut>
      {isAnyGone && (
        <p>
          A spec's lines can be changed under <a href={linkTo({ suite, tab: 'setup' })}>Setup</a>.
        </p>
      )}
      <ActionError of={action} />
    </Notice>
  );
}
