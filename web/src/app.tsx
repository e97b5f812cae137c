import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { ProjectInfo } from './api.js';
import { UnsavedMenu } from './edits/unsaved-menu.js';
import { useApi } from './hooks.js';
import logo from './logo.svg';
import { JobBar } from './parts/job-bar.js';
import { ThemeButton } from './parts/theme-button.js';
import { Loading, Notice } from './parts/ui.js';
import { go, linkTo, useRoute, useScrollMemory } from './route.js';
import { CasesScreen } from './screens/cases/cases-screen.js';
import { CoverageScreen } from './screens/coverage/coverage-screen.js';
import { ExportScreen } from './screens/export-screen.js';
import { HistoryScreen } from './screens/history-screen.js';
import { HomeScreen } from './screens/home-screen.js';
import { PolicyScreen } from './screens/policy/policy-screen.js';
import { RunsScreen } from './screens/runs/runs-screen.js';
import { useSuite } from './suite-context.js';
import { SuiteProvider } from './suite-provider.js';
import { capitalized, suiteName } from './words.js';

// These bring the code editor along, which is half of the page's weight.
const SetupScreen = lazy(async () => ({ default: (await import('./screens/setup/setup-screen.js')).SetupScreen }));
const RulesScreen = lazy(async () => ({ default: (await import('./screens/rules/rules-screen.js')).RulesScreen }));
const ToolsScreen = lazy(async () => ({ default: (await import('./screens/tools/tools-screen.js')).ToolsScreen }));

const TABS = {
  policy: PolicyScreen,
  setup: SetupScreen,
  rules: RulesScreen,
  tools: ToolsScreen,
  cases: CasesScreen,
  coverage: CoverageScreen,
  runs: RunsScreen,
  history: HistoryScreen,
  export: ExportScreen,
};
type Tab = keyof typeof TABS;

export function App(): ReactNode {
  const { suite, tab = 'cases' } = useRoute();
  const [saves, setSaves] = useState(0);
  const { data: project, error } = useApi<ProjectInfo>('project', {}, [suite, saves]);
  const isSaved = project?.suites.some(({ path }) => path === suite) ?? false;
  const shown = Object.hasOwn(TABS, tab) ? (tab as Tab) : 'setup';
  useScrollMemory();

  return (
    <>
      <header className="top">
        <button type="button" className="skip" onClick={() => document.querySelector('main')?.focus()}>
          Skip to the content
        </button>
        <a className="brand" href={linkTo({})}>
          <img src={logo} alt="" width={22} height={22} /> <span>Casewright</span>
        </a>
        {project && isSaved && (
          <>
            <select
              aria-label="Suite"
              className="switcher"
              value={suite}
              onChange={(event) => go({ suite: event.target.value, tab })}
            >
              {project.suites.map(({ path }) => (
                <option key={path} value={path}>
                  {suiteName(path, project)}
                </option>
              ))}
            </select>
            <nav aria-label="Sections">
              {Object.keys(TABS).map((name) => (
                <a key={name} href={linkTo({ suite, tab: name })} aria-current={name === shown ? 'page' : undefined}>
                  {capitalized(name)}
                </a>
              ))}
            </nav>
          </>
        )}
        <div className="row corner">
          {project && <UnsavedMenu project={project} />}
          <ThemeButton />
        </div>
      </header>
      <main tabIndex={-1}>
        {error && <Notice tone="bad">{error}</Notice>}
        <Suspense fallback={<Loading />}>
          {project && suite === undefined && <HomeScreen project={project} />}
          {project && suite !== undefined && (
            <SuiteProvider key={suite} project={project} suite={suite} onSaved={() => setSaves((count) => count + 1)}>
              <JobBar />
              <Screen tab={shown} isListed={isSaved} />
            </SuiteProvider>
          )}
        </Suspense>
      </main>
    </>
  );
}

/** A suite that is not saved yet has only its Policy and its Setup. The other screens wait for its state, and so load only once. */
function Screen({ tab, isListed }: { tab: Tab; isListed: boolean }): ReactNode {
  const { state, file } = useSuite();
  const name = isListed || file.version !== 'new' || tab === 'policy' ? tab : 'setup';
  const Shown = TABS[name];
  return state || name === 'setup' ? <Shown /> : <Loading />;
}
