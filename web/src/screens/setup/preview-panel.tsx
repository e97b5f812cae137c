import type { ReactNode } from 'react';
import type { Preview } from '../../api.js';
import type { Loaded } from '../../hooks.js';
import type { Mark } from '../../json.js';
import { ModelPicker } from '../../parts/model-picker.js';
import { Card, Notice } from '../../parts/ui.js';
import { Values } from '../../parts/values.js';
import { useSuite } from '../../suite-context.js';
import { plural } from '../../words.js';

interface Props {
  preview: Loaded<Preview>;
  fault?: Mark;
  isBlank: boolean;
  isEdited: boolean;
  isSaving: boolean;
  onSave(): void;
  onGenerate(): void;
  children: ReactNode;
}

export function PreviewPanel({
  preview,
  fault,
  isBlank,
  isEdited,
  isSaving,
  onSave,
  onGenerate,
  children,
}: Props): ReactNode {
  const { isBusy } = useSuite();
  const { problem, inferred, sample, plan, warnings = [] } = preview.data ?? {};
  const isInSchema = fault !== undefined || inferred !== undefined || problem?.path?.[0] === 'input';
  const trouble = isInSchema ? 'The input schema needs a look first.' : (preview.error ?? problem?.message);
  const isUnfit = isBlank || isSaving || (trouble !== undefined && !preview.isStale);
  const total = Object.values(plan?.cases ?? {}).reduce((sum, count) => sum + count, 0);
  return (
    <aside className="stack" aria-label="Preview">
      <Card title="Plan">
        <ModelPicker />
        {isBlank && <p className="soft">Describe the product or add a spec, and the plan appears here.</p>}
        {trouble && <Notice tone={isInSchema ? 'warn' : 'bad'}>{trouble}</Notice>}
        {plan && !isBlank && (
          <div className={`figures ${preview.isStale ? 'is-stale' : ''}`}>
            <p>
              <b>{total.toLocaleString('en')}</b> cases
            </p>
            <p>
              <b>{plan.calls.toLocaleString('en')}</b> model calls
            </p>
            <p>
              <b>{plan.tokens > 999 ? `${Math.round(plan.tokens / 1000)}k` : plan.tokens}</b> tokens, about
            </p>
          </div>
        )}
        {plan && (Object.keys(plan.cases).length > 1 || plan.cached > 0) && (
          <p className="soft small">
            {Object.entries(plan.cases)
              .map(([kind, count]) => `${count} ${kind}`)
              .join(', ')}
            .{plan.cached > 0 && ` The cache answers ${plural(plan.cached, 'request')}.`}
          </p>
        )}
        {warnings.length > 0 && (
          <Notice tone="warn">
            <ul className="plain">
              {[...new Set(warnings)].slice(0, 5).map((warning) => (
                <li key={warning}>{warning}</li>
              ))}
            </ul>
          </Notice>
        )}
        {children}
        <div className="row fill">
          <button type="button" disabled={isUnfit || !isEdited} onClick={onSave}>
            Save
          </button>
          <button type="button" className="primary" disabled={isUnfit || isBusy} onClick={onGenerate}>
            Generate cases
          </button>
        </div>
      </Card>
      {sample && (
        <Card title="Sample payload" hint="From a template. A model writes its own words.">
          <div className={preview.isStale ? 'is-stale' : undefined}>
            <h3>input</h3>
            <Values of={sample.input} />
            {Object.keys(sample.context).length > 0 && (
              <>
                <h3>context</h3>
                <Values of={sample.context} />
              </>
            )}
            {sample.truth !== 'none' && (
              <>
                <h3>expected</h3>
                <Values of={sample.expected.fields} />
              </>
            )}
          </div>
        </Card>
      )}
    </aside>
  );
}
