import { type ReactNode, useContext, useMemo } from 'react';
import type { Json, Path, ToolRow } from '../../api.js';
import { at, withAt } from '../../json.js';
import { CelInput, Words } from '../../parts/cel-input.js';
import { Card, Checkbox, Notice, Tag } from '../../parts/ui.js';
import { Values } from '../../parts/values.js';

interface Props {
  tool: ToolRow;
  /** Its entries under `results`. Absent where the tools are not served. */
  answers?: Json[];
  fault?: string;
  onWrite(isWrite: boolean): void;
  onAnswers(answers: Json[]): void;
}

export function ToolCard({ tool, answers, fault, onWrite, onAnswers }: Props): ReactNode {
  const { name, about, arguments: args, isWrite, sample } = tool;
  const shared = useContext(Words);
  const vocabulary = useMemo(
    () => ({ ...shared, names: [...shared.names, ...args.map((key) => `args.${key}`)] }),
    [shared, args],
  );
  return (
    <Card
      title={name}
      tags={<Tag>{isWrite ? 'write' : 'read'}</Tag>}
      hint={
        <>
          {about} {args.length > 0 && <code>({args.join(', ')})</code>}
        </>
      }
      side={
        <Checkbox checked={isWrite} onChange={onWrite}>
          Changes something
        </Checkbox>
      }
    >
      {answers && (
        <div className="halves">
          <Words value={vocabulary}>
            <Answers answers={answers} onChange={onAnswers} />
          </Words>
          {fault && (
            <Notice tone="bad">
              <pre>{fault}</pre>
            </Notice>
          )}
          {!fault && sample !== undefined && (
            <div>
              <h3>In a sample case it returns</h3>
              {JSON.stringify(sample) === '{}' ? <code>{'{}'}</code> : <Values of={sample} />}
            </div>
          )}
        </div>
      )}
    </Card>
  );
}

/** `returns` is CEL, or keys and lists with CEL for their values. */
function expressionPaths(value: Json | undefined, path: Path): Path[] {
  if (typeof value !== 'object' || value === null) return [path];
  return Object.entries(value).flatMap(([key, member]) => expressionPaths(member, [...path, key]));
}

function Answers({ answers, onChange }: { answers: Json[]; onChange(answers: Json[]): void }): ReactNode {
  const field = (...path: Path): { value: string; onChange(text: string): void } => ({
    value: String(at(answers, ...path) ?? ''),
    onChange: (text) => onChange(withAt(answers, path, text === '' && path.length === 2 ? undefined : text) as Json[]),
  });
  return (
    <div className="stack tight">
      {answers.map((answer, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an answer has no name, and its fields follow the list
        <fieldset key={index} className="entry" aria-label={`Answer ${index + 1}`}>
          <CelInput label="If" placeholder="always" {...field(index, 'if')} />
          {expressionPaths(at(answer, 'returns'), []).map((path) => (
            <CelInput
              key={String(path)}
              label={['Returns', path.join('.')].filter(Boolean).join(' ')}
              placeholder="a plain success"
              {...field(index, 'returns', ...path)}
            />
          ))}
          <button type="button" className="link more" onClick={() => onChange(answers.toSpliced(index, 1))}>
            Remove this answer
          </button>
        </fieldset>
      ))}
      <p className="soft small">
        {answers.length === 0 ? 'Every call succeeds.' : 'Where no answer applies, it says "not found".'}{' '}
        <button type="button" className="link more" onClick={() => onChange([...answers, {}])}>
          Add an answer
        </button>
      </p>
    </div>
  );
}
