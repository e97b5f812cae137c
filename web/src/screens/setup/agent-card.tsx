import { type ReactNode, useState } from 'react';
import { type Case, type JsonObject, request, type Trial } from '../../api.js';
import { useAction } from '../../hooks.js';
import { at, isEqual, isObject, leavesOf } from '../../json.js';
import { ActionError, Card, Input, Notice, Select } from '../../parts/ui.js';
import { useSuite } from '../../suite-context.js';
import type { Form } from './form.js';
import { type Mapping, TrialView } from './trial-view.js';

interface Props {
  form: Form;
  /** The unsaved suite, as the server takes it. */
  draft: { value: JsonObject };
  sample?: Case;
  /** Absent while the suite can't be saved. */
  onSave?(): void;
}

export function AgentCard({ form, draft, sample, onSave }: Props): ReactNode {
  const { suite, project, state, file } = useSuite();
  const action = useAction();
  const [tried, setTried] = useState<{ agent: JsonObject; trial: Trial }>();
  const agent = isObject(form.value.agent) ? form.value.agent : {};
  const expected = leavesOf(sample?.expected.fields).map(([name]) => name.replace(/\[.*/, ''));
  const answers = [...new Set([...Object.keys(agent.fields ?? {}), ...expected])];
  const mappings: Mapping[] = [
    { label: 'Reply text', path: ['agent', 'reply'], usual: '$.message' },
    ...answers.map((name) => ({ label: `Answer: ${name}`, path: ['agent', 'fields', name], usual: `$.${name}` })),
    { label: 'Tool calls', path: ['agent', 'tool_calls'], usual: '$.tool_calls' },
    { label: 'Retrieved passages', path: ['agent', 'sources'], usual: '$.sources' },
  ];
  const header = Object.keys(agent.headers ?? {})[0] ?? 'Authorization';
  const tryIt = (): void =>
    action.run(async () => setTried({ agent, trial: await request<Trial>('POST', 'agent/try', { suite }, draft) }));
  const button = (
    <button type="button" disabled={action.isBusy || !(agent.url ?? agent.command ?? agent.model)} onClick={tryIt}>
      {action.isBusy ? 'Sending…' : 'Try it'}
    </button>
  );
  const isUnsaved = file.version !== 'new' && !isEqual(draft.value.agent, at(file.value, 'agent'));
  return (
    <Card id="agent" title="Agent" hint="Where the cases are sent. You can generate without it." side={button}>
      {agent.command ? (
        <p>
          It is the command <code>{[agent.command].flat().join(' ')}</code>, which only the suite file can change.
        </p>
      ) : (
        <div className="row fill">
          <Input label="Endpoint URL" isCode placeholder="http://localhost:3000/chat" {...form.text('agent', 'url')} />
          <Select
            label="It takes"
            options={[
              ['', 'The payload, as JSON'],
              ...project.protocols.map(({ name, title }): [string, string] => [name, title]),
              ['plain', 'The payload, and no protocol is looked for'],
            ]}
            {...form.text('agent', 'protocol')}
          />
        </div>
      )}
      <div className="row fill">
        <Input label="Timeout, in seconds" type="number" placeholder="60" {...form.number('agent', 'timeout')} />
        <Input label="Retries" type="number" placeholder="auto" {...form.number('agent', 'retries')} />
        <Input
          label="Most requests a second"
          type="number"
          placeholder="no limit"
          {...form.number('agent', 'rate_limit')}
        />
      </div>
      <details open={(agent.reply ?? agent.fields) !== undefined || undefined}>
        <summary>Credentials, and where things are in the reply</summary>
        <div className="grid">
          {!agent.command && (
            <Input
              label={`${header} header`}
              isCode
              placeholder={`Bearer \${${project.variables[0] ?? 'AGENT_TOKEN'}}`}
              {...form.text('agent', 'headers', header)}
            />
          )}
          {agent.protocol && <Input label="Its model" isCode {...form.text('agent', 'model')} />}
          {mappings.map(({ label, path, usual }) => (
            <Input
              key={label}
              label={label}
              isCode
              placeholder={usual}
              {...form.text(...path, ...(isObject(at(form.value, ...path)) ? ['pattern'] : []))}
            />
          ))}
        </div>
        <p className="soft small">
          Write a secret as <code>{'${NAME}'}</code>, so that it stays out of the file.{' '}
          {project.variables.length > 0 ? (
            `You can use ${project.variables.join(', ')}.`
          ) : (
            <>
              Start the server with <code>--env NAME</code> to let it be read.
            </>
          )}
        </p>
      </details>
      <ActionError of={action} />
      {isUnsaved && tried && (
        <Notice tone="warn">
          <div className="row spread">
            <span>
              These settings are not saved, so{' '}
              {state?.agent ? `a run would still use the saved ones, at ${state.agent}` : 'a run has no agent yet'}.
            </span>
            <button type="button" disabled={!onSave} onClick={onSave}>
              Save them
            </button>
          </div>
        </Notice>
      )}
      {tried && (
        <TrialView trial={tried.trial} isStale={!isEqual(tried.agent, agent)} mappings={mappings} onMap={form.set} />
      )}
    </Card>
  );
}
