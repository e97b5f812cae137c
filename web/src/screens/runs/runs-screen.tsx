import { type ReactNode, useState } from 'react';
import type { RunRow } from '../../api.js';
import { useSuiteEdit } from '../../edits/use-edit.js';
import { useAction, useApi } from '../../hooks.js';
import { at, isEqual } from '../../json.js';
import { ModelPicker } from '../../parts/model-picker.js';
import { NoCases } from '../../parts/no-cases.js';
import { ActionError, Empty, Notice, PageHead, Select, TallyBar, WhenLoaded } from '../../parts/ui.js';
import { go, linkTo, useRoute } from '../../route.js';
import { useSuite } from '../../suite-context.js';
import { timeOf } from '../../words.js';
import { readSetup, SETUP_EDIT, writeSetup } from '../setup/form.js';
import { RunView } from './run-view.js';

const REPEATS = ['1', '3', '5', '10'].map((times): [string, string] => [
  times,
  times === '1' ? 'Once' : `${times} times`,
]);

export function RunsScreen(): ReactNode {
  const { suite, state, file, isBusy, start } = useSuite();
  const { run: chosen } = useRoute();
  const action = useAction();
  const [repeat, setRepeat] = useState('1');
  const running = isBusy ? state?.job?.run : undefined;
  const loaded = useApi<RunRow[]>('runs', { suite }, [state?.runs, state?.stoppedRun, running, isBusy]);
  const play = async (): Promise<void> => {
    await start({ type: 'run', repeat: Number(repeat) });
    go({ suite, tab: 'runs' });
  };
  const target = state?.agent ? <code>{state.agent}</code> : 'the agent';
  return (
    <div className="stack">
      <PageHead title="Runs" hint={<>Plays the cases against {target}, and says what is wrong with it.</>}>
        <ModelPicker label="User and judge" />
        <Select label="Play each" value={repeat} options={REPEATS} onChange={setRepeat} />
        <button
          type="button"
          className="primary"
          disabled={isBusy || state?.cases === 'none'}
          onClick={() => action.run(play)}
        >
          {state?.stoppedRun ? 'Run all again' : 'Run cases'}
        </button>
      </PageHead>
      {file.value && <UnsavedAgent />}
      <ActionError of={action} />
      <WhenLoaded of={loaded}>
        {(runs) => {
          const shown = runs.find(({ id }) => String(id) === chosen) ?? runs[0];
          if (!shown) return <NoRuns />;
          return (
            <div className="runs">
              <nav aria-label="Runs" className="run-list">
                {runs.map(({ id, startedAt, total, played, isSuccess }) => (
                  <a
                    key={id}
                    href={linkTo({ suite, tab: 'runs', run: id })}
                    aria-current={id === shown.id || undefined}
                  >
                    <span className="row spread">
                      <b>Run {id}</b>
                      <small>{timeOf(startedAt)}</small>
                    </span>
                    {total && <TallyBar tally={total} />}
                    {isSuccess === false && total?.fail === 0 && total.error === 0 && <small>Missed its gate</small>}
                    {!total && <small>{id === running ? 'Running' : `Unfinished, with ${played} played`}</small>}
                  </a>
                ))}
              </nav>
              <RunView
                key={shown.id}
                run={shown}
                others={runs.filter((run) => run !== shown)}
                progress={[shown.total, shown.played, shown.id === running && state?.job?.done]}
              />
            </div>
          );
        }}
      </WhenLoaded>
    </div>
  );
}

function NoRuns(): ReactNode {
  const { suite, state } = useSuite();
  if (state?.cases === 'none') return <NoCases />;
  return (
    <Empty title="No runs yet">
      {state?.agent ? (
        'Run the cases, and the verdicts appear here.'
      ) : (
        <p>
          Connect the agent under <a href={linkTo({ suite, tab: 'setup' })}>Setup</a>, and then run the cases.
        </p>
      )}
    </Empty>
  );
}

/** A run goes by the saved file, whatever was last tried under Setup. */
function UnsavedAgent(): ReactNode {
  const { suite, file } = useSuite();
  const action = useAction();
  const edit = useSuiteEdit({ ...SETUP_EDIT, route: { tab: 'setup' } }, { read: readSetup, write: writeSetup });
  const { agent } = edit.value.value;
  if (isEqual(agent, at(file.value, 'agent'))) return null;
  const url = at(agent, 'url');
  return (
    <>
      <Notice tone="warn">
        <div className="row spread">
          <span>
            <a href={linkTo({ suite, tab: 'setup' })}>Setup</a> has unsaved changes to the agent
            {url !== undefined && url !== at(file.value, 'agent', 'url') && `, with the address ${url}`}. A run uses
            only what is saved.
          </span>
          <button type="button" disabled={action.isBusy} onClick={() => action.run(edit.save)}>
            Save Setup
          </button>
        </div>
      </Notice>
      <ActionError of={action} />
    </>
  );
}
