import { type ReactNode, useEffect, useRef, useState } from 'react';
import { type AnswerReport, request, type SpecPage, type SpecRow } from '../../api.js';
import { useAction, useApi } from '../../hooks.js';
import { ConfirmButton } from '../../parts/confirm-button.js';
import { RemoveExample } from '../../parts/remove-example.js';
import { Examples, Sentences } from '../../parts/rule-in-words.js';
import { ActionError, countOf, Lines, Notice, Tag, WhenLoaded } from '../../parts/ui.js';
import { go, linkTo, useRoute } from '../../route.js';
import { useSuite } from '../../suite-context.js';
import { capitalized, plural } from '../../words.js';

const OUTCOMES = {
  kept: 'Saved. The rule agrees.',
  corrected: 'Saved, and the rule is corrected. Read it again.',
  removed: 'Saved. No draft agrees, so the rule is removed. Draft it again, and the model is held to your answers.',
};

/** One spec, for a person who decides what the policy means and need not read CEL. */
export function SpecPanel({ spec, run }: { spec: SpecRow; run?: number }): ReactNode {
  const { suite, state, file, isBusy, start, rereadFile, refresh } = useSuite();
  const route = useRoute();
  const action = useAction();
  const [outcome, setOutcome] = useState<string>();
  const { id, standing } = spec;
  const loaded = useApi<SpecPage>('spec', { suite, spec: id }, [file.version, state?.inputs]);
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (route.spec && history.state?.top === undefined) panel.current?.focus({ preventScroll: isBeside() });
  }, [route.spec]);

  /** The button that was pressed goes, so the panel takes the focus, and stays open whatever becomes of its spec. */
  const send = (path: string, body: object): void =>
    action.run(async () => {
      const { rule } = await request<Partial<AnswerReport>>('POST', path, { suite, spec: id }, body);
      go({ ...route, spec: id }, { replace: true });
      panel.current?.focus({ preventScroll: true });
      setOutcome('answer' in body && rule ? OUTCOMES[rule] : undefined);
      // Each makes the spec load again. A button that came back between the two would lose its click.
      await Promise.all([rereadFile(), refresh()]);
    });
  const isWaiting = action.isBusy || loaded.isStale;

  return (
    <section className="card spec-panel" aria-label={`Spec ${id}`} tabIndex={-1} ref={panel}>
      <div className="card-head">
        <h2>
          {id} <Tag>{standing}</Tag>
        </h2>
        <a href={linkTo({ suite, tab: 'rules', spec: id })}>Edit the rule</a>
      </div>
      {run !== undefined && <LastRun spec={spec} run={run} />}
      <WhenLoaded of={loaded}>
        {({ text, version, rule, questions, answered, doubts }) => (
          <>
            <blockquote dir="auto">{text}</blockquote>
            {outcome && <Notice tone="info">{outcome}</Notice>}
            <ActionError of={action} />
            {questions.map(({ question, answers }) => (
              <fieldset key={question} className="notice warn question" disabled={isWaiting}>
                <legend>{question}</legend>
                <div className="row">
                  {answers.map((words, answer) => (
                    <button key={words} type="button" onClick={() => send('spec/answer', { question, answer })}>
                      {capitalized(words)}
                    </button>
                  ))}
                  <button type="button" className="quiet" onClick={() => send('spec/answer', { question })}>
                    Delete the question
                  </button>
                </div>
              </fieldset>
            ))}
            {rule ? <Sentences of={rule.sentences} /> : <NoRule isJudged={standing === 'always'} />}
            {rule && <Examples title="For example" rows={rule.examples} />}
            <Examples
              title="Answers that people gave"
              rows={answered.map(({ example, ...row }) => ({
                ...row,
                control: <RemoveExample spec={id} example={example} />,
              }))}
            />
            {standing === 'draft' && doubts.length > 0 && (
              <div className="small">
                <h3>Worth a second look</h3>
                <Lines of={doubts} />
              </div>
            )}
            <div className="row sign-off">
              {standing === 'draft' && (
                <ConfirmButton
                  isPrimary
                  disabled={isWaiting}
                  question={
                    questions.length > 0
                      ? `Sign it off with ${plural(questions.length, 'question')} open? Where drafts differ, this rule's answer will count.`
                      : undefined
                  }
                  onConfirm={() => send('spec/sign-off', { version })}
                >
                  Sign off
                </ConfirmButton>
              )}
              {(standing === 'draft' || standing === 'no rule') && (
                <button
                  type="button"
                  disabled={isBusy}
                  onClick={() => action.run(() => start({ type: 'draft', spec: id }))}
                >
                  {rule ? 'Draft again' : 'Draft with the model'}
                </button>
              )}
            </div>
          </>
        )}
      </WhenLoaded>
    </section>
  );
}

const isBeside = (): boolean => !matchMedia('(max-width: 900px)').matches;

function NoRule({ isJudged }: { isJudged: boolean }): ReactNode {
  return (
    <p className="soft">
      {isJudged
        ? 'A judge holds every conversation to this spec, so it needs no rule.'
        : 'It has no rule, so its expected answers rest on a model alone.'}
    </p>
  );
}

function LastRun({ spec, run: latest }: { spec: SpecRow; run: number }): ReactNode {
  const { suite } = useSuite();
  const { id, tally, faults, run = latest } = spec;
  const played = countOf(tally);
  if (played === 0) return <p className="soft small">Run {run} held no conversation to it.</p>;
  const undecided = tally.error + tally.unscored;
  const tone = tally.pass > 0 && tally.error === 0 ? 'good' : 'warn';
  return (
    <Notice tone={tally.fail > 0 ? 'bad' : tone}>
      <a href={linkTo({ suite, tab: 'runs', run, spec: id })}>
        Latest results: {tally.fail} failed, {tally.pass} passed{undecided > 0 && `, ${undecided} without a verdict`}
      </a>
      <ul>
        {faults.map(({ message, cases, run }) => (
          <li key={`${run} ${message}`}>
            <a href={linkTo({ suite, tab: 'runs', run, case: cases[0] })}>{message}</a>
          </li>
        ))}
      </ul>
    </Notice>
  );
}
