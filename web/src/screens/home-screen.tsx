import type { ReactNode } from 'react';
import { type ProjectInfo, request } from '../api.js';
import { go, linkTo, useAction } from '../hooks.js';
import { ActionError, Empty, PageHead } from '../parts/ui.js';
import { folderOf } from '../words.js';

export function HomeScreen({ project: { name, suites, examples } }: { project: ProjectInfo }): ReactNode {
  const action = useAction();
  const taken = suites.map(({ path }) => folderOf(path));
  const free = ['', ...suites.map((_, index) => `test-${index + 2}`)].find((folder) => !taken.includes(folder));
  const create = (
    <a className="button primary" href={linkTo({ suite: `${free ? `${free}/` : ''}casewright.yaml`, tab: 'setup' })}>
      New test
    </a>
  );
  const copy = (example: string): void =>
    action.run(async () =>
      go({ ...(await request<{ suite: string }>('POST', 'examples', {}, { name: example })), tab: 'setup' }),
    );
  const unused = examples.filter((example) => !taken.includes(example.name));
  return (
    <div className="narrow">
      {suites.length === 0 ? (
        <>
          <h1 className="hidden">Casewright</h1>
          <Empty title="Paste a schema, add a spec, get cases">
            <p>
              Casewright writes test cases that your agent can be sent as they are, each with the answer that your
              specification demands.
            </p>
            {create}
          </Empty>
        </>
      ) : (
        <>
          <PageHead title="Tests" hint={`In ${name}`}>
            {create}
          </PageHead>
          <div className="tiles">
            {suites.map(({ path, product }) => (
              <a key={path} className="tile" href={linkTo({ suite: path, tab: 'cases' })}>
                <b>{folderOf(path) || name}</b>
                <span className="soft">{product ?? path}</span>
              </a>
            ))}
          </div>
        </>
      )}
      {unused.length > 0 && <h2 className="section">Start from an example</h2>}
      <ActionError of={action} />
      <div className="tiles">
        {unused.map((example) => (
          <button key={example.name} type="button" className="tile" onClick={() => copy(example.name)}>
            <b>{example.name}</b>
            <span className="soft">{example.about}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
