import type { ReactNode } from 'react';
import { isObject } from '../../json.js';
import { Card, Input, Tag } from '../../parts/ui.js';
import type { Form } from './form.js';

export function SpecsCard({ form }: { form: Form }): ReactNode {
  const written = Array.isArray(form.value.specs) ? form.value.specs : [];
  const specs = written.map((spec) => (isObject(spec) ? spec : { text: spec }));
  const add = (): void => {
    const id = Array.from({ length: specs.length + 1 }, (_, index) => `spec-${specs.length + index + 1}`).find(
      (free) => !specs.some((spec) => spec.id === free),
    );
    form.set(['specs'], [...written, { id: id ?? '', text: '' }]);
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
        <div key={index} className="spec">
          <Input
            label={`Name of spec ${index + 1}`}
            isCode
            value={String(spec.id ?? '')}
            onChange={(id) => form.set(['specs', index], { ...spec, id })}
          />
          <Input
            label={`Text of spec ${index + 1}`}
            rows={2}
            placeholder="Only the purchaser may start a return, up to 30 days after delivery."
            value={String(spec.text ?? '')}
            onChange={(text) => form.set(['specs', index], { ...spec, text })}
          />
          <div className="row spread">
            {spec.rule ? <Tag>{isObject(spec.rule) && spec.rule.draft ? 'draft' : 'has a rule'}</Tag> : <span />}
            <button
              type="button"
              className="quiet"
              aria-label={`Remove spec ${index + 1}`}
              onClick={() => form.set(['specs', index], undefined)}
            >
              Remove
            </button>
          </div>
        </div>
      ))}
    </Card>
  );
}
