import type { ReactNode } from 'react';
import type { Json, JsonObject } from '../../api.js';
import { at, listAt, withAt } from '../../json.js';
import { ConfirmButton } from '../../parts/confirm-button.js';
import { Card, Checkbox, Input, Tag } from '../../parts/ui.js';
import { idOf, specsOf } from '../../specs.js';
import { useSuite } from '../../suite-context.js';
import type { Form } from './form.js';

export function SpecsCard({ form }: { form: Form }): ReactNode {
  const { file } = useSuite();
  const specs = specsOf(form.value);
  const add = (): void => {
    // A saved spec's id is not given out again, or the new spec would pass for the old one.
    const taken = [specs, specsOf(file.value)].flatMap((list) => list.map(idOf));
    let number = specs.length + 1;
    while (taken.includes(`spec-${number}`)) number++;
    form.set(['specs'], [...listAt(form.value, 'specs'), { id: `spec-${number}`, text: '' }]);
  };
  return (
    <Card
      title="Specs"
      hint="What the agent must do, in plain words. Once saved, each can be given a rule under Rules."
      side={
        <button type="button" onClick={add}>
          Add a spec
        </button>
      }
    >
      {specs.map((spec, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the id is being typed, and the inputs hold no state of their own
        <SpecFields key={index} spec={spec} number={index + 1} onChange={(next) => form.set(['specs', index], next)} />
      ))}
    </Card>
  );
}

function SpecFields({
  spec,
  number,
  onChange,
}: {
  spec: JsonObject;
  number: number;
  onChange(spec?: Json): void;
}): ReactNode {
  const set = (key: string, value: Json | undefined): void => onChange(withAt(spec, [key], value || undefined));
  const hasPolicy = useSuite().file.value?.policy !== undefined;
  const lines = at(spec, 'source', 'lines');
  const example = 'Only the purchaser may start a return, up to 30 days after delivery.';
  return (
    <div className="spec">
      <Input
        label={`Name of spec ${number}`}
        isCode
        placeholder={`spec-${number}`}
        value={String(spec.id ?? '')}
        onChange={(id) => set('id', id)}
      />
      <Input
        label={`Text of spec ${number}`}
        rows={2}
        placeholder={lines === undefined ? example : `What the policy says in lines ${lines}.`}
        value={String(spec.text ?? '')}
        onChange={(text) => set('text', text)}
      />
      <div className="row spread">
        {hasPolicy && (
          <Input
            label={`Policy lines of spec ${number}`}
            isCode
            placeholder="41-48"
            value={String(lines ?? '')}
            onChange={(next) => set('source', next && { lines: next })}
          />
        )}
        {spec.rule ? (
          <Tag>{at(spec.rule, 'draft') ? 'draft' : 'has a rule'}</Tag>
        ) : (
          <Checkbox checked={spec.always === true} onChange={(isOn) => set('always', isOn)}>
            <small title="A judge holds every conversation of the suite to it">Holds always</small>
          </Checkbox>
        )}
        <ConfirmButton
          isQuiet
          label={`Remove spec ${number}`}
          question={spec.rule ? `Remove ${idOf(spec, number - 1)}, and its rule with it?` : undefined}
          onConfirm={() => onChange()}
        >
          Remove
        </ConfirmButton>
      </div>
    </div>
  );
}
