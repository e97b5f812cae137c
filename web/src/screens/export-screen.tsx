import type { ReactNode } from 'react';
import { type ExportInfo, urlOf } from '../api.js';
import { useApi } from '../hooks.js';
import { NoCases } from '../parts/no-cases.js';
import { WhenSound } from '../parts/suite-fault.js';
import { Card, Cut, Download, PageHead } from '../parts/ui.js';
import { linkTo } from '../route.js';
import { useSuite } from '../suite-context.js';

const TITLES: Record<string, string> = {
  deepeval: 'DeepEval',
  ragas: 'Ragas',
  galtea: 'Galtea',
  csv: 'CSV',
  jsonl: 'JSON Lines',
};

export function ExportScreen(): ReactNode {
  const { suite, state } = useSuite();
  const exports = useApi<ExportInfo[]>('exports', { suite }, [state?.cases, state?.inputs]);
  return (
    <div className="narrow stack">
      <PageHead title="Export" hint="The cases, for the tools that you already have. Rejected ones are left out." />
      <WhenSound of={exports}>
        {(formats) =>
          state?.cases === 'none' ? (
            <NoCases />
          ) : (
            formats.map(({ format, files, notes, leftOut }) => (
              <Card
                key={format}
                title={TITLES[format] ?? format}
                hint={notes.length === 0 && 'Carries everything.'}
                side={
                  <div className="row">
                    {files.map(({ part, name }) => (
                      <Download key={part} href={urlOf('export', { suite, format, part })}>
                        {name}
                      </Download>
                    ))}
                  </div>
                }
              >
                {notes.length > 0 && (
                  <ul className="soft">
                    {notes.map((note) => (
                      <li key={note}>{note}</li>
                    ))}
                  </ul>
                )}
                {leftOut.length > 0 && <LeftOut ids={leftOut} />}
              </Card>
            ))
          )
        }
      </WhenSound>
    </div>
  );
}

function LeftOut({ ids }: { ids: string[] }): ReactNode {
  const { suite } = useSuite();
  return (
    <details>
      <summary>The cases that are left out</summary>
      <Cut items={ids} limit={40}>
        {(shown) => (
          <div className="row">
            {shown.map((id) => (
              <a key={id} href={linkTo({ suite, tab: 'cases', case: id })}>
                {id}
              </a>
            ))}
          </div>
        )}
      </Cut>
    </details>
  );
}
