import { Fragment, type ReactNode } from 'react';
import type { Case, Preview } from '../../api.js';
import type { Loaded } from '../../hooks.js';
import { ModelPicker } from '../../parts/model-picker.js';
import { Card, Lines, Notice } from '../../parts/ui.js';
import { Values } from '../../parts/values.js';
import { linkTo } from '../../route.js';
import { useSuite } from '../../suite-context.js';
import { capitalized, plural } from '../../words.js';

interface Props {
  preview: Loaded<Preview>;
  hasBadJson: boolean;
  isBlank: boolean;
}

export function PreviewPanel({ preview, hasBadJson, isBlank }: Props): ReactNode {
  const { suite } = useSuite();
  const { problem, broken, sample, plan, warnings = [] } = preview.data ?? {};
  const isInSchema = hasBadJson || problem?.path?.[0] === 'input' || problem?.path?.[0] === 'facts';
  const trouble = isInSchema ? 'A schema needs a look first.' : (preview.error ?? problem?.message);
  const tab = problem?.path?.[0] === 'tools' ? 'tools' : 'rules';
  const isPlanning = preview.isStale && !isBlank && !hasBadJson;
  const planning = (
    <span className="soft small" role="status">
      {isPlanning && (
        <>
          <span className="spinner" /> Planning…
        </>
      )}
    </span>
  );
  return (
    <aside className="stack" aria-label="Preview" aria-busy={isPlanning}>
      <Card title="Plan" side={planning}>
        <ModelPicker />
        <div className={`stack tight ${preview.isStale ? 'is-stale' : ''}`}>
          {isBlank && <p className="soft">Describe the product or add a spec, and the plan appears here.</p>}
          {trouble && !broken && <Notice tone={isInSchema ? 'warn' : 'bad'}>{trouble}</Notice>}
          {broken && (
            <Notice tone="bad">
              <p>
                {plural(broken.length, 'rule')} can't be read. You can save, and then fix{' '}
                {broken.length > 1 ? 'each' : 'it'} under <a href={linkTo({ suite, tab })}>{capitalized(tab)}</a>.
              </p>
              <Lines of={broken.map(({ message }) => message.split('\n')[0] ?? '')} />
            </Notice>
          )}
          {plan && !isBlank && <Figures plan={plan} />}
          {warnings.length > 0 && (
            <Notice tone="warn">
              <Lines of={warnings} />
            </Notice>
          )}
        </div>
      </Card>
      {sample && (
        <Card title="Sample payload" hint="From a template. A model writes its own words.">
          <div className={preview.isStale ? 'is-stale' : undefined}>
            <Sample of={sample} />
          </div>
        </Card>
      )}
    </aside>
  );
}

function Figures({ plan: { cases, calls, tokens, cached } }: { plan: NonNullable<Preview['plan']> }): ReactNode {
  const kinds = Object.entries(cases);
  return (
    <>
      <div className="figures">
        <p>
          <b>{kinds.reduce((sum, [, count]) => sum + count, 0).toLocaleString('en')}</b> cases
        </p>
        <p>
          <b>{calls.toLocaleString('en')}</b> model calls
        </p>
        <p>
          <b>{tokens > 999 ? `${Math.round(tokens / 1000)}k` : tokens}</b> tokens, about
        </p>
      </div>
      {(kinds.length > 1 || cached > 0) && (
        <p className="soft small">
          {kinds.map(([kind, count]) => `${count} ${kind}`).join(', ')}.
          {cached > 0 && ` The cache answers ${plural(cached, 'request')}.`}
        </p>
      )}
    </>
  );
}

function Sample({ of: { input, context, facts, expected, truth } }: { of: Case }): ReactNode {
  const parts = { input, context, facts, expected: truth === 'none' ? undefined : expected.fields };
  return Object.entries(parts)
    .filter(([, part]) => part !== undefined && JSON.stringify(part) !== '{}')
    .map(([name, part]) => (
      <Fragment key={name}>
        <h3>{name}</h3>
        <Values of={part} />
      </Fragment>
    ));
}
