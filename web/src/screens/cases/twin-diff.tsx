import type { ReactNode } from 'react';
import type { Case, CaseDetail, Json } from '../../api.js';
import { leavesOf } from '../../json.js';
import { Scroller } from '../../parts/ui.js';
import { Value } from '../../parts/values.js';

export function TwinDiff({
  of: detail,
  twin,
  link,
}: {
  of: CaseDetail;
  twin: CaseDetail['twins'][number];
  link: string;
}): ReactNode {
  const valuesOf = ({ input, context, facts }: Case, lines: string[], others: string[]): Map<string, Json> =>
    new Map([
      ...[input, context, facts].flatMap((part) => leavesOf(part)),
      ['expected', lines.filter((line) => !others.includes(line)).join('\n') || 'nothing more'],
    ]);
  const ours = valuesOf(detail.case, detail.expectations, twin.expectations);
  const theirs = valuesOf(twin.case, twin.expectations, detail.expectations);
  const isTelling = (name: string): boolean => name.startsWith(twin.field) || !/id$|message/i.test(name);
  const names = [...new Set([...ours.keys(), ...theirs.keys()])].filter(
    (name) => isTelling(name) && JSON.stringify(ours.get(name)) !== JSON.stringify(theirs.get(name)),
  );
  return (
    <Scroller label={`Difference from ${twin.case.id}`}>
      <table className="diff">
        <thead>
          <tr>
            <th>Twin, apart from ids and wording</th>
            <th>This case</th>
            <th>
              <a href={link}>{twin.case.id}</a>
            </th>
          </tr>
        </thead>
        <tbody>
          {names.map((name) => (
            <tr key={name}>
              <td>
                <code>{name}</code>
              </td>
              <td className="ours">
                <Value of={ours.get(name)} />
              </td>
              <td className="theirs">
                <Value of={theirs.get(name)} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
