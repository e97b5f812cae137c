import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { type ProjectInfo, request } from './api.js';
import { go, linkTo, useApi, useRoute, useStored } from './hooks.js';
import logo from './logo.svg';
import { JobBar } from './parts/job-bar.js';
import { Loading, Notice } from './parts/ui.js';
import { CasesScreen } from './screens/cases/cases-screen.js';
import { CoverageScreen } from './screens/coverage/coverage-screen.js';
import { ExportScreen } from './screens/export-screen.js';
import { HomeScreen } from './screens/home-screen.js';
import { RulesScreen } from './screens/rules-screen.js';
import { RunsScreen } from './screens/runs/runs-screen.js';
import { type ModelChoice, Suite, type SuiteContext, useSuiteState } from './suite-context.js';
import { folderOf } from './words.js';

// It brings the code editor along, which is half of the page's weight.
const SetupScreen = lazy(async () => ({ default: (await import('./screens/setup/setup-screen.js')).SetupScreen }));

const TABS = {
  setup: SetupScreen,
  rules: RulesScreen,
  cases: CasesScreen,
  coverage: CoverageScreen,
  runs: RunsScreen,
  export: ExportScreen,
};

export function App(): ReactNode {
  const { suite, tab = 'cases' } = useRoute();
  const [changes, setChanges] = useState(0);
  const { data: project, error, isStale } = useApi<ProjectInfo>('project', {}, [suite, changes]);
  const isSaved = project?.suites.some(({ path }) => path === suite) ?? false;
  const { state, error: stateError, refresh } = useSuiteState(isSaved ? suite : undefined);
  const [stored, choose] = useStored<ModelChoice>('model', {});
  const choice = project?.models.some((model) =>
    model.endsWith(':') ? stored.model?.startsWith(model) : stored.model === model,
  )
    ? stored
    : {};

  const shown = isSaved && Object.hasOwn(TABS, tab) ? (tab as keyof typeof TABS) : 'setup';
  const Screen = TABS[shown];
  const context: SuiteContext | undefined =
    project && suite !== undefined && (isSaved || !isStale)
      ? {
          project,
          suite,
          state,
          isBusy: state?.job?.status === 'running',
          choice,
          choose,
          refresh() {
            if (!isSaved) setChanges(changes + 1);
            refresh();
          },
          async start(job) {
            await request('POST', 'job', { suite }, { ...job, ...choice });
            refresh();
          },
        }
      : undefined;

  return (
    <Suite value={context}>
      <header className="top">
        <a className="brand" href={linkTo({})}>
          <img src={logo} alt="" width={22} height={22} /> Casewright
        </a>
        {project && isSaved && (
          <>
            <select
              aria-label="Test"
              className="switcher"
              value={suite}
              onChange={(event) => go({ suite: event.target.value, tab })}
            >
              {project.suites.map(({ path }) => (
                <option key={path} value={path}>
                  {folderOf(path) || project.name}
                </option>
              ))}
            </select>
            <nav aria-label="Sections">
              {Object.keys(TABS).map((name) => (
                <a key={name} href={linkTo({ suite, tab: name })} aria-current={name === shown ? 'page' : undefined}>
                  {name.charAt(0).toUpperCase() + name.slice(1)}
                </a>
              ))}
            </nav>
          </>
        )}
        <ThemeButton />
      </header>
      <main>
        {(error ?? stateError) && <Notice tone="bad">{error ?? stateError}</Notice>}
        {context && <JobBar />}
        <Suspense fallback={<Loading />}>
          {project && suite === undefined && <HomeScreen project={project} />}
          {context && (state || !isSaved) && <Screen key={suite} />}
          {suite !== undefined && !error && !stateError && !(context && (state || !isSaved)) && <Loading />}
        </Suspense>
      </main>
    </Suite>
  );
}

function ThemeButton(): ReactNode {
  const [theme, setTheme] = useStored('theme', '');
  const isDark = theme === '' ? matchMedia('(prefers-color-scheme: dark)').matches : theme === 'dark';
  useEffect(() => {
    document.documentElement.style.colorScheme = theme;
  }, [theme]);
  return (
    <button
      type="button"
      className="quiet theme"
      aria-label={`Use the ${isDark ? 'light' : 'dark'} theme`}
      onClick={() => setTheme(isDark ? 'light' : 'dark')}
    >
      <svg viewBox="0 0 16 16" width="16" height="16" aria-hidden="true">
        <circle cx="8" cy="8" r="6.500" fill="none" stroke="currentColor" strokeWidth="1.400" />
        <path d="M8 1.500a6.500 6.500 0 0 1 0 13z" fill="currentColor" />
      </svg>
    </button>
  );
}
