import type { ReactNode } from 'react';
import type { RuleSentence } from '../api.js';
import { capitalized } from '../words.js';
import { Cut } from './ui.js';

const EXAMPLES_SHOWN = 4;

export function Sentences({ of: sentences }: { of: RuleSentence[] }): ReactNode {
  return (
    <div>
      <h3>The rule, in words</h3>
      <SentenceList sentences={sentences} />
    </div>
  );
}

function SentenceList({ sentences }: { sentences: RuleSentence[] }): ReactNode {
  return (
    <ul className="sentences">
      {sentences.map(({ text, items }) => (
        <li key={JSON.stringify([text, items])}>
          {text}
          {items && <SentenceList sentences={items} />}
        </li>
      ))}
    </ul>
  );
}

interface ExampleProps {
  title: string;
  rows: { facts: string[]; answers: string[]; reasons?: string[]; control?: ReactNode }[];
}

export function Examples({ title, rows }: ExampleProps): ReactNode {
  if (rows.length === 0) return null;
  return (
    <div className="stack tight examples">
      <h3>{title}</h3>
      <Cut items={rows} limit={EXAMPLES_SHOWN}>
        {(shown) =>
          shown.map(({ facts, answers, reasons = [], control }) => (
            <div key={String([facts, answers])} className="worked">
              <p>{facts.map(capitalized).join('\n') || 'In every case'}</p>
              <p className="strong">{answers.map(capitalized).join('\n')}</p>
              {reasons.length > 0 && <small>Because {reasons.join('; ')}.</small>}
              {control}
            </div>
          ))
        }
      </Cut>
    </div>
  );
}
