import type { ReactNode } from 'react';
import { type JsonObject, type RuleCheck, request, type SavedSuite } from '../../api.js';
import { Conflicts } from '../../edits/conflicts.js';
import { contentOf, useSuiteEdit } from '../../edits/use-edit.js';
import { useAction, useLoad } from '../../hooks.js';
import { listAt, withAt } from '../../json.js';
import { CelInput } from '../../parts/cel-input.js';
import { ActionError, Card, Notice, Tag } from '../../parts/ui.js';
import { useSuite } from '../../suite-context.js';
import { attempt, fromLines, toLines } from './rule-form.js';

const TYPING_PAUSE_MS = 400;

type Shared = { let: string; assume: string };

function read(file: SavedSuite): Shared {
  const content = contentOf(file);
  const lines = listAt(content, 'assume').map((line) => String(line).trim().replace(/\n\s*/g, '\n  '));
  return { let: toLines(content.let), assume: lines.join('\n') };
}

function write(shared: Shared, file: SavedSuite): { value: JsonObject } {
  const content = contentOf(file);
  const lines = shared.assume.split(/\n(?=\S)/).flatMap((line) => line.trim() || []);
  const assume = shared.assume === read(file).assume ? content.assume : lines;
  const named = withAt(content, ['let'], fromLines(shared.let, 'Shared names', [content.let]));
  return { value: withAt(named, ['assume'], lines.length > 0 ? assume : undefined) as JsonObject };
}

/** The suite's own `let` and `assume`. */
export function SharedCard(): ReactNode {
  const { suite, file } = useSuite();
  const action = useAction();
  const edit = useSuiteEdit(
    { name: 'shared', title: 'What the rules share', route: { tab: 'rules' } },
    { read, write },
  );
  const { value: body, fault } = attempt(() => write(edit.value, file));
  const isBlank = edit.value.let === '' && edit.value.assume === '';
  const check = useLoad(
    body,
    () => (body && !isBlank ? request<RuleCheck>('POST', 'rules/check', { suite }, body) : undefined),
    edit.isEdited ? TYPING_PAUSE_MS : 0,
  );
  const own = check.data?.broken.find(({ path = [] }) => path[0] === 'let' || path[0] === 'assume');
  const trouble = fault ?? own?.message;
  const field = (key: keyof Shared): { value: string; onChange(text: string): void } => ({
    value: edit.value[key],
    onChange: (text) => edit.change((old) => ({ ...old, [key]: text })),
  });
  return (
    <Card
      title="Shared by all rules"
      tags={edit.isEdited && <Tag>unsaved</Tag>}
      side={
        edit.isEdited && (
          <div className="row">
            <button type="button" className="quiet" onClick={edit.discard}>
              Discard changes
            </button>
            <button
              type="button"
              className="primary"
              disabled={trouble !== undefined || check.isStale || action.isBusy}
              onClick={() => action.run(edit.save)}
            >
              Save
            </button>
          </div>
        )
      }
    >
      <ActionError of={action} />
      <Conflicts of={edit} />
      <div className="halves">
        <CelInput label="Shared names" placeholder="name: expression" keys={[]} {...field('let')} />
        <CelInput label="True in every case" placeholder="a condition on each line" {...field('assume')} />
      </div>
      {trouble && (
        <Notice tone="bad">
          <pre>{trouble}</pre>
        </Notice>
      )}
    </Card>
  );
}
