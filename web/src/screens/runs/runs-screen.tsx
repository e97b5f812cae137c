import { type ReactNode, useState } from 'react';
import type { RunRow } from '../../api.js';
import { go, linkTo, useAction, useApi, useRoute } from '../../hooks.js';
import { ModelPicker } from '../../parts/model-picker.js';
import { NoCases } from '../../parts/no-cases.js';
import { ActionError, Empty, PageHead, Select, TallyBar, WhenLoaded } from '../../parts/ui.js';
import { useSuite } from '../../suite-context.js';
import { RunView } from './run-view.js';

const REPEATS = ['1', '3', '5', '10'].map((times): [string, string] => [
  times,
  times === '1' ? 'Once' : `${times} times`,
]);

export function RunsScreen(): ReactNode {
  const { suite, state, isBusy, start } = useSuite();
  const { run: chosen } = useRoute();
  const action = useAction();
  const [repeat, setRepeat] = useState('1');
  const running = isBusy ? state?.job?.run : undefined;
  const loaded = useApi<RunRow[]>('runs', { suite }, [state?.runs, running, isBusy]);
  const play = async (): Promise<void> => {
    await start({ type: 'run', repeat: Number(repeat) });
    go({ suite, tab: 'runs' });
  };
  return (
    <>
      <PageHead title="Runs" hint="Plays the cases against the agent, and says what is wrong with it.">
        <ModelPicker label="User and judge" />
        <Select label="Play each" value={repeat} options={REPEATS} onChange={setRepeat} />
        <button
          type="button"
          className="primary"
          disabled={isBusy || state?.cases === 'none'}
          onClick={() => action.run(play)}
        >
          Run cases
        </button>
      </PageHead>
      <ActionError of={action} />
      <WhenLoaded of={loaded}>
        {(runs) => {
          const shown = runs.find(({ id }) => String(id) === chosen) ?? runs[0];
          if (!shown) {
            return state?.cases === 'none' ? (
              <NoCases />
            ) : (
              <Empty title="No runs yet">Connect the agent under Setup, and then run the cases.</Empty>
            );
          }
          return (
            <div className="runs">
              <nav aria-label="Runs" className="run-list">
                {runs.map(({ id, startedAt, total, played }) => (
                  <a
                    key={id}
                    href={linkTo({ suite, tab: 'runs', run: id })}
                    aria-current={id === shown.id || undefined}
                  >
                    <span className="row spread">
                      <b>Run {id}</b>
                      <small>
                        {new Date(startedAt).toLocaleString(undefined, {
                          month: 'short',
                          day: 'numeric',
                          hour: '2-digit',
                          minute: '2-digit',
                        })}
                      </small>
                    </span>
                    {total ? (
                      <TallyBar tally={total} />
                    ) : (
                      <small>{id === running ? 'Running' : `Stopped after ${played}`}</small>
                    )}
                  </a>
                ))}
              </nav>
              <RunView
                key={shown.id}
                id={shown.id}
                others={runs.filter((run) => run !== shown)}
                progress={[shown.total, shown.id === running && state?.job?.done]}
              />
            </div>
          );
        }}
      </WhenLoaded>
    </>
  );
}
