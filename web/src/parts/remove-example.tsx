import type { ReactNode } from 'react';
import type { Json, JsonObject } from '../api.js';
import { useSuiteChange } from '../edits/use-suite-change.js';
import { useAction } from '../hooks.js';
import { isEqual, listAt, withAt } from '../json.js';
import { idOf, specsOf } from '../specs.js';
import { ConfirmButton } from './confirm-button.js';
import { ActionError } from './ui.js';

/** Takes back an answer that a person gave. */
export function RemoveExample({ spec, example }: { spec: string; example: Json | undefined }): ReactNode {
  const change = useSuiteChange();
  const action = useAction();
  const without = (content: JsonObject): JsonObject => {
    const path = ['specs', specsOf(content).map(idOf).indexOf(spec), 'examples'];
    const all = listAt(content, ...path);
    const kept = all.filter((one) => !isEqual(one, example));
    return kept.length === all.length
      ? content
      : (withAt(content, path, kept.length > 0 ? kept : undefined) as JsonObject);
  };
  return (
    <div>
      <ConfirmButton
        isQuiet
        question="Take this answer back? The rule stays as it is, but is no longer held to it."
        onConfirm={() => action.run(() => change(without))}
      >
        Take it back
      </ConfirmButton>
      <ActionError of={action} />
    </div>
  );
}
