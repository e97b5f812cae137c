import { dirname, join } from 'node:path';
import { agentName } from '../agent/agent-name.js';
import { readPartial } from '../store/journal.js';
import { isLocked } from '../store/lock.js';
import type { Suite } from '../suite/suite.js';
import type { SuiteState } from './api.js';
import { stampOf, type Workspace } from './workspace.js';

export async function stateOf(workspace: Workspace): Promise<SuiteState> {
  const suite = await workspace.suite().catch(() => undefined);
  const history = workspace.hasHistory() ? await workspace.history() : undefined;
  return {
    suite: workspace.editor.read().version,
    cases: suite ? stampOf(suite.casesFile) : 'unknown',
    inputs: workspace.inputsVersion,
    runs: history?.lastFinished(workspace.name) ?? 0,
    agent: agentName(suite?.agent),
    job: workspace.jobs.state,
    unfinished: suite ? countUnfinished(suite.casesFile) : 0,
    stoppedRun: suite && history && (await stoppedRunOf(workspace, suite)),
  };
}

/** Results of one agent are not taken over into a run of another. */
async function stoppedRunOf(workspace: Workspace, { casesFile, agent }: Suite): Promise<SuiteState['stoppedRun']> {
  const played = countUnfinished(join(dirname(casesFile), 'results.jsonl'));
  if (played === 0) return undefined;
  const history = await workspace.history();
  const [latest] = history.runsOf(workspace.name);
  if (!latest || latest.summary || (latest.agent ?? agentName(agent)) !== agentName(agent)) return undefined;
  const { cases, repeat } = history.planOf(latest.id);
  return { id: latest.id, played, planned: cases.length * repeat, repeat };
}

const counts = new Map<string, { stamp: string; count: number }>();

/** What a stopped job had finished of a file. The page asks every second, and the file may be large. */
function countUnfinished(file: string): number {
  if (isLocked(file)) return 0;
  const stamp = stampOf(`${file}.partial`);
  if (counts.get(file)?.stamp !== stamp) {
    const done = readPartial<{ id: string; attempt?: number }>(file).map(({ id, attempt }) => `${id} ${attempt}`);
    counts.set(file, { stamp, count: new Set(done).size });
  }
  return counts.get(file)?.count ?? 0;
}
