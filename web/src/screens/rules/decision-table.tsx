import type { ReactNode } from 'react';
import type { RuleReview } from '../../api.js';
import { Sentences } from '../../parts/rule-in-words.js';
import { Lines, Notice, Scroller, Tag } from '../../parts/ui.js';

interface Props {
  review: Exclude<RuleReview, { error: string }>;
  /** The order of calls is in no row, so such a rule is first shown in words. */
  hasDeeds: boolean;
}

export function DecisionTable({ review, hasDeeds }: Props): ReactNode {
  const { spec, rows, open, findings = [], words } = review;
  const sentences = <Sentences of={words?.sentences ?? []} />;
  const table = (
    <Scroller label={`Decision table of ${spec}`}>
      <table className="decisions">
        <thead>
          <tr>
            <th>If</th>
            <th>Then</th>
            <th>For example</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ field, condition, result, example }) => (
            <tr key={`${field} ${condition} ${result}`}>
              <td>
                <code>{condition}</code>
              </td>
              <td>
                <code>
                  {field} = <b>{result}</b>
                </code>
              </td>
              <td className="soft small">{example ?? <Tag>never reached</Tag>}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
  return (
    <>
      {findings.length > 0 && (
        <Notice tone="warn">
          <Lines of={findings} />
        </Notice>
      )}
      {hasDeeds ? sentences : table}
      <details>
        <summary className="soft small">{hasDeeds ? 'As a table' : 'In words'}</summary>
        {hasDeeds ? table : sentences}
      </details>
      {open.length > 0 && (
        <Notice tone="warn">
          <b>The text leaves this open</b>
          <Lines of={open} limit={5} />
        </Notice>
      )}
    </>
  );
}
