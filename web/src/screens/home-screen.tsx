import { type ReactNode, useState } from 'react';
import { type ProjectInfo, request } from '../api.js';
import { useAction } from '../hooks.js';
import { ActionError, Card, Input, Notice, PageHead } from '../parts/ui.js';
import { go, linkTo, useRoute } from '../route.js';
import { folderOf, suiteName } from '../words.js';

export function HomeScreen({ project }: { project: ProjectInfo }): ReactNode {
  const { name, suites, examples } = project;
  const { deleted } = useRoute();
  const action = useAction();
  const taken = suites.map(({ path }) => folderOf(path));
  const copy = (example: string): void =>
    action.run(async () =>
      go({ ...(await request<{ suite: string }>('POST', 'examples', {}, { name: example })), tab: 'setup' }),
    );
  const unused = examples.filter((example) => !taken.includes(example.name));
  return (
    <div className="narrow stack">
      {deleted && (
        <Notice tone="info">
          The suite is deleted. Should you want it back, its files are in <code>{deleted}</code>.
        </Notice>
      )}
      {suites.length === 0 ? (
        <PageHead
          title="From a policy to a caught bug"
          hint="Casewright writes test cases that your agent can be sent as they are, each with what your specification demands of it."
        />
      ) : (
        <PageHead title="Suites" hint={`In ${name}`} />
      )}
      {suites.length > 0 && (
        <div className="tiles">
          {suites.map(({ path, product }) => (
            <a key={path} className="tile" href={linkTo({ suite: path, tab: 'cases' })}>
              <b>{suiteName(path, project)}</b>
              <span className="soft">{product ?? path}</span>
            </a>
          ))}
        </div>
      )}
      <NewSuite taken={taken} />
      {unused.length > 0 && <h2>Start from an example</h2>}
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

/** The first suite goes at the top of the project, where the commands look for it. Each other gets a folder of its name. */
function folderFor(name: string, taken: string[]): string {
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 60) ?? 'suite';
  const numbered = taken.map((_, index) => `${stem}-${index + 2}`);
  return [...(taken.length === 0 ? [''] : []), stem, ...numbered].find((folder) => !taken.includes(folder)) ?? stem;
}

function NewSuite({ taken }: { taken: string[] }): ReactNode {
  const [name, setName] = useState('');
  const suite = [folderFor(name, taken), 'casewright.yaml'].filter(Boolean).join('/');
  return (
    <Card
      title="New suite"
      hint={
        <>
          It will be saved as <code>{suite}</code>.
        </>
      }
    >
      <div className="row new-suite">
        <Input label="Name (optional)" placeholder="Refunds" value={name} onChange={setName} />
        <a className="button primary" href={linkTo({ suite, tab: 'policy', name: name.trim() })}>
          Start from a policy
        </a>
        <a className="button" href={linkTo({ suite, tab: 'setup', name: name.trim() })}>
          Start from a schema
        </a>
      </div>
    </Card>
  );
}
