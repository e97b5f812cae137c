import type { ReactNode } from 'react';
import type { CaseDetail, Json } from '../../api.js';
import { Values } from '../../parts/values.js';

const TRUTHS = { rule: 'Computed by the rule.', model: "A model's word.", none: undefined };

export function CaseParts({ of: { case: testCase, deciding, expectations } }: { of: CaseDetail }): ReactNode {
  const { story, input, context, facts, expected, truth, origin } = testCase;
  const { outcome, sources } = expected;
  const whoseWord = origin === 'edited' && truth !== 'rule' ? 'Edited by hand.' : TRUTHS[truth];
  return (
    <>
      <div className="parts">
        <div>
          <h3>input</h3>
          <Values of={input} marked={deciding} />
        </div>
        <div className="expected">
          <h3>expected</h3>
          <ul className="plain">
            {expectations.map((line) => (
              <li key={line}>
                <code>{line}</code>
              </li>
            ))}
          </ul>
          {outcome !== undefined && !expectations.includes(outcome) && <p className="small">{outcome}</p>}
          {sources && <Values of={{ sources } as unknown as Json} />}
          {whoseWord && <p className="soft small">{whoseWord}</p>}
        </div>
        <div>
          <h3>context</h3>
          <Values of={context} marked={deciding} />
          {facts && (
            <>
              <h3>facts</h3>
              <Values of={facts} marked={deciding} />
            </>
          )}
        </div>
        {Object.keys(story).length > 0 && (
          <div>
            <h3>story</h3>
            <Values of={story as Json} />
          </div>
        )}
      </div>
      {deciding.length > 0 && (
        <p className="soft small">
          <span className="swatch" /> The fields that this case turns on.
        </p>
      )}
    </>
  );
}
