import { type ReactNode, useState } from 'react';
import type { Json, Path, Trial } from '../../api.js';
import { RawExchange, Timeline } from '../../parts/timeline.js';
import { Cut, Lines, Notice, Select } from '../../parts/ui.js';

/** A setting that says where something is in the agent's reply. */
export interface Mapping {
  label: string;
  /** In the suite. */
  path: Path;
  usual: string;
}

interface Props {
  trial: Trial;
  /** The agent's settings have changed since. */
  isStale: boolean;
  mappings: Mapping[];
  onMap(path: Path, jsonPath: string): void;
}

const EVENTS_SHOWN = 8;

export function TrialView({ trial, isStale, mappings, onMap }: Props): ReactNode {
  const [chosen, choose] = useState<string>();
  const [last, setLast] = useState<string>();
  const { result, values } = trial;
  const exchange = result?.exchanges?.[0];
  const target = mappings.find(({ label }) => label === chosen) ?? (mappings[0] as Mapping);
  const pick = (jsonPath: string): void => {
    onMap(target.path, jsonPath);
    setLast(`${target.label} is now read from ${jsonPath}.`);
  };
  const tree = values.some((value) => typeof value === 'object') && (
    <Cut items={[...values.entries()]} limit={EVENTS_SHOWN}>
      {(shown) =>
        shown.map(([index, value]) => (
          <pre key={index} className="tree">
            <Branch value={value} path="$" indent="" onPick={pick} />
          </pre>
        ))
      }
    </Cut>
  );
  return (
    <>
      {isStale ? (
        <Notice tone="info">{last ?? 'The settings have changed since.'} Try it again to see what they find.</Notice>
      ) : (
        <Verdict trial={trial} />
      )}
      {result && result.status !== 'error' && !isStale && (
        <Timeline result={{ ...result, checks: [], exchanges: [] }} />
      )}
      {tree && (
        <Select
          label="Click a value in the reply to use it as"
          value={target.label}
          options={mappings.map(({ label }) => [label, label])}
          onChange={choose}
        />
      )}
      {exchange && <RawExchange exchange={exchange} reply={tree || undefined} />}
    </>
  );
}

function Verdict({ trial: { result, problem, misses } }: { trial: Trial }): ReactNode {
  if (!result || result.status === 'error') return <Notice tone="bad">{problem ?? result?.reason}</Notice>;
  if (misses.length === 0) return <Notice tone="good">The agent answered in {result.ms} ms.</Notice>;
  return (
    <Notice tone="warn">
      <b>A reply came in {result.ms} ms, but not all of it could be read.</b>
      <Lines of={misses} limit={5} />
    </Notice>
  );
}

const stepTo = (key: string): string => (/^[A-Za-z_]\w*$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`);

/** JSON in which each value is a button. A list or an object is picked by its opening bracket. */
function Branch({
  value,
  path,
  indent,
  onPick,
}: {
  value: Json;
  path: string;
  indent: string;
  onPick(path: string): void;
}): ReactNode {
  const button = (text: string): ReactNode => (
    <button
      type="button"
      className="pick"
      title={path}
      aria-label={`${path}: ${text.slice(0, 80)}`}
      onClick={() => onPick(path)}
    >
      {text}
    </button>
  );
  const members = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  if (members.length === 0) return button(JSON.stringify(value));
  const isList = Array.isArray(value);
  return (
    <>
      {button(isList ? '[' : '{')}
      {members.map(([key, member], index) => (
        <span key={key}>
          {`${index > 0 ? ',' : ''}\n${indent}  ${isList ? '' : `${JSON.stringify(key)}: `}`}
          <Branch
            value={member}
            path={path + (isList ? `[${key}]` : stepTo(key))}
            indent={`${indent}  `}
            onPick={onPick}
          />
        </span>
      ))}
      {`\n${indent}${isList ? ']' : '}'}`}
    </>
  );
}
