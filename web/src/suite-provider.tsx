import { type ReactNode, useEffect } from 'react';
import { type ProjectInfo, request, type SavedSuite } from './api.js';
import { useLoad, useStored } from './hooks.js';
import { Loading, Notice } from './parts/ui.js';
import { useRoute } from './route.js';
import { type ModelChoice, Suite, type SuiteContext, useSuiteState } from './suite-context.js';

interface Props {
  project: ProjectInfo;
  suite: string;
  /** The project's list of suites may be out of date. */
  onSaved(): void;
  children: ReactNode;
}

const blankFile = (name: string | undefined): SavedSuite => ({
  version: 'new',
  text: '',
  value: { version: 1, ...(name && { name }), now: `${new Date().toISOString().slice(0, 10)}T00:00:00Z` },
  schemaTexts: { input: '', facts: '' },
});

/** Follows one suite for the screens inside it. */
export function SuiteProvider({ project, suite, onSaved, children }: Props): ReactNode {
  const { name } = useRoute();
  const isSaved = project.suites.some(({ path }) => path === suite);
  const { state, error, refresh } = useSuiteState(suite, !isSaved);
  // A job, or another tab, may write the suite first.
  const hasAppeared = !isSaved && (state?.suite ?? 'new') !== 'new';
  // biome-ignore lint/correctness/useExhaustiveDependencies: once is enough, whichever function says so
  useEffect(() => void (hasAppeared && onSaved()), [hasAppeared]);
  const [stored, choose] = useStored<ModelChoice>('model', {});
  const isOffered = (model: string): boolean =>
    model.endsWith(':') ? stored.model?.startsWith(model) === true : stored.model === model;
  const choice = project.models.some(isOffered) ? stored : {};

  const read = async (): Promise<SavedSuite> => {
    const found = await request<SavedSuite>('GET', 'suite', { suite, mayBeNew: 'true' });
    return found.version === 'new' ? blankFile(name) : found;
  };
  const loaded = useLoad(state?.suite, read);
  const { data: file } = loaded;
  const trouble = error ?? loaded.error;

  const context: SuiteContext | undefined = file && {
    project,
    suite,
    state,
    file,
    async rereadFile() {
      const fresh = await read();
      loaded.put(fresh);
      return fresh;
    },
    putFile(saved) {
      loaded.put(saved);
      onSaved();
      refresh();
    },
    isBusy: state?.job?.status === 'running',
    choice,
    choose,
    refresh,
    async start(job) {
      await request('POST', 'job', { suite }, { ...job, ...choice });
      refresh();
    },
  };
  return (
    <Suite value={context}>
      {trouble && <Notice tone="bad">{trouble}</Notice>}
      {context ? children : !trouble && <Loading />}
    </Suite>
  );
}
