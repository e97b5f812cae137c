import { Fragment, type ReactNode, useEffect, useRef } from 'react';
import type { PolicyCoverage, SpecRow } from '../../api.js';
import { Card, Cut, Tag } from '../../parts/ui.js';
import { go, linkTo, useRoute } from '../../route.js';
import { useSuite } from '../../suite-context.js';
import { plural } from '../../words.js';
import { StatementActions } from './statement-actions.js';

type Statement = PolicyCoverage['statements'][number];

const MARKS = ['failing', 'untested', 'tested', 'background'];
const STATEMENTS_SHOWN = 200;
const DOUBTS = { rule: undefined, draft: 'by a draft that nobody has signed off', model: "on a model's word alone" };

interface Props {
  policy: PolicyCoverage;
  specs: SpecRow[];
  /** The spec that is open beside the document. */
  shown?: string;
  hasRun: boolean;
}

/** The document, a statement at a time. */
export function Statements({ policy: { file, statements }, specs, shown, hasRun }: Props): ReactNode {
  const route = useRoute();
  const failing = specs.filter(({ tally }) => tally.fail > 0).map(({ id }) => id);
  const passing = specs.filter(({ tally }) => tally.pass > 0).map(({ id }) => id);
  const markOf = ({ status, specs: citing }: Statement): string => {
    if (status !== 'tested' || !hasRun) return status;
    if (citing.some((id) => failing.includes(id))) return 'failing';
    return citing.some((id) => passing.includes(id)) ? status : 'untested';
  };
  /** All that it lacks is cases. */
  const isWaiting = (one: Statement): boolean =>
    specs.some(({ id, cases, standing }) => cases === 0 && standing !== 'no rule' && one.specs.includes(id)) &&
    one.status === 'untested' &&
    !one.isUntestable;
  const listed = statements.filter((one) => markOf(one) === (route.show ?? markOf(one)));
  const list = useRef<HTMLOListElement>(null);
  // Only beside the spec: on a narrow screen, it is the spec that is scrolled to.
  useEffect(() => {
    if (route.spec && history.state?.top === undefined && !matchMedia('(max-width: 900px)').matches)
      list.current?.querySelector('.is-shown')?.scrollIntoView({ block: 'nearest' });
  }, [route.spec]);
  return (
    <Card title={file.split(/[\\/]/).at(-1) ?? file} hint={plural(statements.length, 'statement')}>
      <div className="row">
        {MARKS.map((mark) => (
          <button
            key={mark}
            type="button"
            aria-pressed={route.show === mark}
            onClick={() => go({ ...route, show: route.show === mark ? undefined : mark }, { replace: true })}
          >
            <b>{statements.filter((one) => markOf(one) === mark).length}</b> {mark}
          </button>
        ))}
      </div>
      {listed.length === 0 && <p className="soft">None.</p>}
      <Cut items={listed} limit={STATEMENTS_SHOWN}>
        {(some) => (
          <ol className="statements" aria-label="Statements" ref={list}>
            {some.map((one, index) => (
              <Fragment key={`${one.lines.first} ${one.text}`}>
                {String(one.section) !== String(some[index - 1]?.section ?? '') && (
                  <li>
                    <h3>{one.section.join(' › ')}</h3>
                  </li>
                )}
                <li className={`statement is-${markOf(one)} ${one.specs.includes(shown ?? '') ? 'is-shown' : ''}`}>
                  <p dir="auto">{one.text}</p>
                  <Standing statement={one} mark={markOf(one)} specs={specs} />
                  {!isWaiting(one) && one.status !== 'tested' && (
                    <StatementActions statement={one} all={statements} specs={specs} />
                  )}
                </li>
              </Fragment>
            ))}
          </ol>
        )}
      </Cut>
    </Card>
  );
}

function Standing({ statement, mark, specs }: { statement: Statement; mark: string; specs: SpecRow[] }): ReactNode {
  const { suite } = useSuite();
  const { show } = useRoute();
  const { status, by } = statement;
  const reason =
    status === 'tested' && mark === 'untested' ? 'the latest results have no verdict on it' : statement.reason;
  return (
    <div className="row small">
      <Tag>{mark}</Tag>
      {specs
        .filter(({ id }) => statement.specs.includes(id))
        .map(({ id, cases }) => (
          <Fragment key={id}>
            <a href={linkTo({ suite, tab: 'policy', show, spec: id })}>{id}</a>
            {cases > 0 && <a href={linkTo({ suite, tab: 'cases', spec: id })}>{plural(cases, 'case')}</a>}
          </Fragment>
        ))}
      <span className="soft">{reason ?? (by && DOUBTS[by])}</span>
    </div>
  );
}
