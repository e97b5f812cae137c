import { type ReactNode, useContext, useMemo } from 'react';
import { type Json, type JsonObject, type RuleReview, request, type SavedSuite } from '../../api.js';
import { Conflicts } from '../../edits/conflicts.js';
import { contentOf, useSuiteEdit } from '../../edits/use-edit.js';
import { useAction, useLoad } from '../../hooks.js';
import { at, leavesOf, listAt, withAt } from '../../json.js';
import { Words } from '../../parts/cel-input.js';
import { ConfirmButton } from '../../parts/confirm-button.js';
import { RemoveExample } from '../../parts/remove-example.js';
import { Examples } from '../../parts/rule-in-words.js';
import { ActionError, Card, Loading, Notice, Tag } from '../../parts/ui.js';
import { findSpec, idOf, signsOf, specsOf } from '../../specs.js';
import { useSuite } from '../../suite-context.js';
import { spaced } from '../../words.js';
import { DecisionTable } from './decision-table.js';
import { RuleFields } from './rule-fields.js';
import { attempt, formOf, namesIn, ruleOf, toLines } from './rule-form.js';

export const RULE_EDIT = 'rule of ';
const TYPING_PAUSE_MS = 400;

const linesOf = (value: Json | undefined): string[] =>
  leavesOf(value).map(([name, leaf]) => `${spaced(name)}: ${JSON.stringify(leaf)}`);

interface Props {
  /** Of its edit. */
  name: string;
  spec: JsonObject;
  index: number;
  /** The spec's text, or the passage that it cites. */
  text?: string;
  isBroken: boolean;
}

export function SpecRule({ name, spec, index, text, isBroken }: Props): ReactNode {
  const { suite, state, file, isBusy, start } = useSuite();
  const action = useAction();
  const id = idOf(spec, index);
  const about = signsOf(spec);
  const locate = (saved: SavedSuite): [JsonObject, number] => {
    if (saved === file) return [spec, index];
    const specs = specsOf(contentOf(saved));
    const place = findSpec(about, specs);
    if (place < 0) throw new Error(`Nothing was saved: the suite no longer has the spec ${id}.`);
    return [specs[place] as JsonObject, place];
  };
  const edit = useSuiteEdit<JsonObject>(
    { name, title: `The rule of ${id}`, route: { tab: 'rules', spec: id }, about },
    {
      read: (saved) => formOf(locate(saved)[0].rule),
      write(form, saved) {
        const [own, place] = locate(saved);
        const { other_drafts: _, ...chosen } = own;
        return { value: withAt(saved.value, ['specs', place], withAt(chosen, ['rule'], ruleOf(form, own.rule))) };
      },
    },
  );

  const { value: rule, fault } = attempt(() => ruleOf(edit.value, spec.rule));
  const isWritten = ['expect', 'calls', 'says', 'state'].some((key) => rule?.[key] !== undefined);
  const review = useLoad(
    [rule, file.version, state?.inputs],
    () => (isWritten ? request<RuleReview>('POST', 'rules/review', { suite }, { index, rule }) : undefined),
    edit.isEdited ? TYPING_PAUSE_MS : 0,
  );
  const laidOut = isWritten && review.data && !('error' in review.data) ? review.data : undefined;
  const refusal = review.data && 'error' in review.data ? review.data.error : review.error;
  const trouble = fault ?? (isWritten ? refusal : undefined);
  const isDraft = at(spec.rule, 'draft') === true;

  const shared = useContext(Words);
  const ownNames = namesIn(edit.value.let).join();
  const vocabulary = useMemo(
    () => ({ ...shared, names: [...shared.names, ...ownNames.split(',').filter(Boolean)] }),
    [shared, ownNames],
  );
  const remove = (): void => {
    edit.change(() => formOf(undefined));
    action.run(edit.save);
  };
  const standing = isDraft ? 'draft' : 'accepted';
  const example = shared.help?.example;

  return (
    <Card
      id={`rule-${id}`}
      title={id}
      tags={
        <>
          {spec.rule && <Tag>{isBroken ? 'broken' : standing}</Tag>} {edit.isEdited && <Tag>unsaved</Tag>}
        </>
      }
      side={
        <div className="row">
          {edit.isEdited && (
            <button type="button" className="quiet" onClick={edit.discard}>
              Discard changes
            </button>
          )}
          {spec.rule && (
            <ConfirmButton isQuiet question={`Remove the rule of ${id}? Its spec stays.`} onConfirm={remove}>
              Remove rule
            </ConfirmButton>
          )}
          {(!spec.rule || isDraft) && !spec.always && (
            <button
              type="button"
              disabled={isBusy}
              onClick={() => action.run(() => start({ type: 'draft', spec: id }))}
            >
              {spec.rule ? 'Draft again' : 'Draft with the model'}
            </button>
          )}
          {(edit.isEdited || isDraft) && (
            <button
              type="button"
              className="primary"
              disabled={!laidOut || review.isStale || action.isBusy}
              onClick={() => action.run(edit.save)}
            >
              Accept rule
            </button>
          )}
        </div>
      }
    >
      <ActionError of={action} />
      <Conflicts of={edit} />
      <div className="halves">
        <div className="stack tight">
          <blockquote>{text ?? String(spec.text ?? '')}</blockquote>
          <Words value={vocabulary}>
            <RuleFields
              form={edit.value}
              set={(path, value) => edit.change((old) => withAt(old, path, value) as JsonObject)}
            />
          </Words>
        </div>
        <div className={`stack tight ${review.isStale ? 'is-stale' : ''}`}>
          {!isWritten && !fault && (
            <p className="soft">
              {spec.always
                ? 'A judge holds every conversation to this spec, so it needs no rule.'
                : "No rule yet, so a model picks this spec's values and answers. Draft a rule, or write one in CEL."}
            </p>
          )}
          {!isWritten && !fault && !spec.always && example && (
            <div className="example">
              <h3>For example, with this suite's fields</h3>
              <pre>{toLines(example.expect)}</pre>
              <button type="button" onClick={() => edit.change((old) => ({ ...old, expect: toLines(example.expect) }))}>
                Start from this
              </button>
            </div>
          )}
          {trouble && (
            <Notice tone="bad">
              <pre>{trouble}</pre>
            </Notice>
          )}
          {laidOut && !fault && <DecisionTable review={laidOut} hasDeeds={rule?.calls !== undefined} />}
          {isWritten && !laidOut && !trouble && <Loading />}
          <Examples
            title="Answers that people gave"
            rows={listAt(spec, 'examples').map((one) => ({
              facts: linesOf(at(one, 'given')),
              answers: linesOf(at(one, 'expect')),
              control: <RemoveExample spec={id} example={one} />,
            }))}
          />
        </div>
      </div>
    </Card>
  );
}
