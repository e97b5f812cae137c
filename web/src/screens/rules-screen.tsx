import { type ReactNode, useState } from 'react';
import { type Json, type JsonObject, type Review, request, type SuiteFile } from '../api.js';
import { useAction, useApi, useLoad } from '../hooks.js';
import { at, isObject, withAt } from '../json.js';
import { ModelPicker } from '../parts/model-picker.js';
import { ActionError, Card, Empty, Input, Notice, PageHead, Scroller, Tag, WhenLoaded } from '../parts/ui.js';
import { useSuite } from '../suite-context.js';

const TYPING_PAUSE_MS = 400;

export function RulesScreen(): ReactNode {
  const { suite, state } = useSuite();
  const loaded = useApi<SuiteFile>('suite', { suite }, state?.suite);
  return (
    <div className="stack">
      <PageHead
        title="Rules"
        hint="With a rule, a solver picks the values on its boundaries, and the expected answer is computed."
      >
        <ModelPicker label="Model for drafts" />
      </PageHead>
      <WhenLoaded of={loaded}>
        {(file) => {
          const specs = Array.isArray(file.value?.specs) ? file.value.specs : [];
          if (file.problem) return <Notice tone="bad">{file.problem}</Notice>;
          if (specs.length === 0) return <Empty title="No specs yet">Add one under Setup, in plain words.</Empty>;
          return specs.map((spec, index) => {
            const id = String(at(spec, 'id') ?? `spec-${index + 1}`);
            return (
              <SpecRule key={id} id={id} index={index} spec={isObject(spec) ? spec : { text: spec }} file={file} />
            );
          });
        }}
      </WhenLoaded>
    </div>
  );
}

/** `name: expression`, a line each. An indented line goes on with the one before. */
const toLines = (map: Json | undefined): string =>
  Object.entries(isObject(map) ? map : {})
    .map(([name, expression]) => `${name}: ${String(expression).trim().replace(/\n\s*/g, '\n  ')}`)
    .join('\n');

function fromLines(text: string, saved: Json | undefined): Json | undefined {
  if (text === toLines(saved)) return saved;
  const entries = text
    .split(/\n(?=\S)/)
    .filter((line) => line.trim() !== '')
    .map((line) => line.split(/:(.*)/s).map((part) => part.trim()));
  return entries.length === 0
    ? undefined
    : Object.fromEntries(entries.map(([name, expression = '']) => [name, expression]));
}

function SpecRule({
  id,
  index,
  spec,
  file,
}: {
  id: string;
  index: number;
  spec: JsonObject;
  file: SuiteFile;
}): ReactNode {
  const { suite, isBusy, start, refresh } = useSuite();
  const action = useAction();
  const saved = isObject(spec.rule) ? spec.rule : undefined;
  const asSaved = { when: String(saved?.when ?? ''), let: toLines(saved?.let), expect: toLines(saved?.expect) };
  // An edit remembers the rule that it began from, so that another's change to it is a conflict.
  const [edit, setEdit] = useState<{ texts: typeof asSaved; base: string; version: string }>();
  const texts = edit?.texts ?? asSaved;
  const change = (part: Partial<typeof asSaved>): void =>
    setEdit({ base: JSON.stringify(saved), version: file.version, ...edit, texts: { ...texts, ...part } });
  const rule = {
    when: texts.when.trim() || undefined,
    let: fromLines(texts.let, saved?.let),
    expect: fromLines(texts.expect, saved?.expect),
  };
  const review = useLoad(
    [rule, file.version],
    () => (rule.expect ? request<Review>('POST', 'rules/review', { suite }, { index, rule }) : undefined),
    edit ? TYPING_PAUSE_MS : 0,
  );
  const laidOut = review.data && !('error' in review.data) ? review.data : undefined;
  const isDraft = saved?.draft === true;

  const accept = async (): Promise<void> => {
    const version = edit && edit.base !== JSON.stringify(saved) ? edit.version : file.version;
    await request(
      'PUT',
      'suite',
      { suite },
      { version, value: withAt(file.value, ['specs', index], { ...spec, rule: rule as JsonObject }) },
    );
    setEdit(undefined);
    refresh();
  };
  const buttons = (
    <div className="row">
      {edit && (
        <button type="button" className="quiet" onClick={() => setEdit(undefined)}>
          Discard changes
        </button>
      )}
      {(!saved || isDraft) && (
        <button type="button" disabled={isBusy} onClick={() => action.run(() => start({ type: 'draft', spec: id }))}>
          {saved ? 'Draft again' : 'Draft with the model'}
        </button>
      )}
      {(edit || isDraft) && (
        <button
          type="button"
          className="primary"
          disabled={!laidOut || review.isStale || action.isBusy}
          onClick={() => action.run(accept)}
        >
          Accept rule
        </button>
      )}
    </div>
  );

  return (
    <Card
      title={
        <>
          {id} {saved && <Tag>{isDraft ? 'draft' : 'accepted'}</Tag>}
        </>
      }
      side={buttons}
    >
      <ActionError of={action} />
      <div className="halves">
        <div className="stack tight">
          <blockquote>{String(spec.text)}</blockquote>
          <Input
            label="Applies when"
            isCode
            placeholder="always"
            value={texts.when}
            onChange={(when) => change({ when })}
          />
          <Input
            label="Names (optional)"
            isCode
            rows={2}
            placeholder="name: expression"
            value={texts.let}
            onChange={(names) => change({ let: names })}
          />
          <Input
            label="Expected answers"
            isCode
            rows={3}
            placeholder="field: expression"
            value={texts.expect}
            onChange={(expect) => change({ expect })}
          />
        </div>
        <div className={`stack tight ${review.isStale ? 'is-stale' : ''}`}>
          {!rule.expect && (
            <p className="soft">
              No rule yet, so a model picks this spec's values and answers. Draft a rule, or write one in CEL.
            </p>
          )}
          {review.error && <Notice tone="bad">{review.error}</Notice>}
          {review.data && 'error' in review.data && (
            <Notice tone="bad">
              <pre>{review.data.error}</pre>
            </Notice>
          )}
          {laidOut && <DecisionTable review={laidOut} />}
        </div>
      </div>
    </Card>
  );
}

function DecisionTable({ review: { spec, rows, open } }: { review: Exclude<Review, { error: string }> }): ReactNode {
  return (
    <>
      <Scroller label={`Decision table of ${spec}`}>
        <table>
          <thead>
            <tr>
              <th>If</th>
              <th>Then</th>
              <th>For example</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ field, condition, result, example }) => (
              <tr key={`${field} ${condition} ${result}`}>
                <td>
                  <code>{condition}</code>
                </td>
                <td>
                  <code>
                    {field} = <b>{result}</b>
                  </code>
                </td>
                <td className="soft small">{example ?? <Tag>never reached</Tag>}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {open.length > 0 && (
        <Notice tone="warn">
          <b>The text leaves this open</b>
          <ul>
            {open.map((point) => (
              <li key={point}>{point}</li>
            ))}
          </ul>
        </Notice>
      )}
    </>
  );
}
