import { type ReactNode, useState } from 'react';
import { type CaseDetail, request } from '../../api.js';
import { useAction, useLoad } from '../../hooks.js';
import { isObject, parseJson } from '../../json.js';
import CodeEditor from '../../parts/code-editor.js';
import { ActionError, Notice } from '../../parts/ui.js';
import { useSuite } from '../../suite-context.js';
import { pretty } from '../../words.js';

const TYPING_PAUSE_MS = 250;

/** `detail` is the case as it was when the edit began, so that another's change to it is a conflict. */
export default function CaseEditor({ detail, onClose }: { detail: CaseDetail; onClose(): void }): ReactNode {
  const { suite, refresh } = useSuite();
  const action = useAction();
  const { story, input, context, facts, expected, ...fixed } = detail.case;
  const [text, setText] = useState(() => pretty({ input, context, facts, expected, story }));
  const { value, fault } = parseJson(text);
  const edited = { ...fixed, ...(isObject(value) && value) };
  const check = useLoad(
    text,
    () => (fault ? undefined : request<{ problems: string[] }>('POST', 'case/check', { suite }, { case: edited })),
    TYPING_PAUSE_MS,
  );
  const problem = fault?.message ?? check.error ?? check.data?.problems[0];
  const place =
    /^[\w.[\]]+/
      .exec(problem ?? '')?.[0]
      .split(/[.[\]]+/)
      .filter(Boolean) ?? [];
  const mark =
    fault ??
    (problem === undefined
      ? undefined
      : {
          message: problem,
          path:
            place[0] === 'expects'
              ? ['expected', 'fields']
              : [place[0] && Object.hasOwn(context, place[0]) ? 'context' : 'input', ...place],
        });
  const save = async (): Promise<void> => {
    await request(
      'PUT',
      'case',
      { suite, id: fixed.id },
      { version: detail.version, case: { ...detail.case, facts: undefined, ...edited }, review: 'edited' },
    );
    refresh();
    onClose();
  };
  return (
    <div className="stack tight tall">
      <CodeEditor label="The case" value={text} onChange={setText} mark={mark} />
      {problem === undefined ? (
        <Notice tone="good">{check.isStale ? 'Checking…' : 'Valid under the schema and the rules.'}</Notice>
      ) : (
        <Notice tone="bad">{problem}</Notice>
      )}
      <ActionError of={action} />
      <div className="row">
        <button
          type="button"
          className="primary"
          disabled={problem !== undefined || check.isStale || action.isBusy}
          onClick={() => action.run(save)}
        >
          Save case
        </button>
        <button type="button" onClick={onClose}>
          Cancel
        </button>
      </div>
    </div>
  );
}
