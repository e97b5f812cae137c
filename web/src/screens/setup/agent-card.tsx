import { type ReactNode, useState } from 'react';
import { type Case, type Result, request } from '../../api.js';
import { useAction } from '../../hooks.js';
import { at, isObject, leavesOf } from '../../json.js';
import { Transcript } from '../../parts/transcript.js';
import { ActionError, Card, Input, Notice, Select } from '../../parts/ui.js';
import { useSuite } from '../../suite-context.js';
import type { Form } from './form.js';

type Trial = { result?: Result; problem?: string };

export function AgentCard({ form, draft, sample }: { form: Form; draft: object; sample?: Case }): ReactNode {
  const { suite, project } = useSuite();
  const action = useAction();
  const [trial, setTrial] = useState<Trial>();
  const agent = isObject(form.value.agent) ? form.value.agent : {};
  const answers = [
    ...new Set([
      ...Object.keys(agent.fields ?? {}),
      ...leavesOf(sample?.expected.fields).map(([name]) => name.replace(/\[.*/, '')),
    ]),
  ];
  const header = Object.keys(agent.headers ?? {})[0] ?? 'Authorization';
  const tryIt = (): void =>
    action.run(async () => setTrial(await request<Trial>('POST', 'agent/try', { suite }, draft)));
  const button = (
    <button type="button" disabled={action.isBusy || !(agent.url ?? agent.command)} onClick={tryIt}>
      {action.isBusy ? 'Sending…' : 'Try it'}
    </button>
  );
  return (
    <Card title="Agent" hint="Where the cases are sent. You can generate without it." side={button}>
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
              ['openai', 'OpenAI chat messages'],
            ]}
            {...form.text('agent', 'protocol')}
          />
        </div>
      )}
      <details open={at(agent, 'reply') !== undefined || undefined}>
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
          <Input label="Reply text" isCode placeholder="$.message" {...form.text('agent', 'reply')} />
          {answers.map((name) => (
            <Input
              key={name}
              label={`Answer: ${name}`}
              isCode
              placeholder={`$.${name}`}
              {...form.text('agent', 'fields', name)}
            />
          ))}
          <Input label="Tool calls" isCode placeholder="$.tool_calls" {...form.text('agent', 'tool_calls')} />
          <Input label="Retrieved passages" isCode placeholder="$.sources" {...form.text('agent', 'sources')} />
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
      {trial?.problem && <Notice tone="bad">{trial.problem}</Notice>}
      {trial?.result?.status === 'error' && <Notice tone="bad">{trial.result.reason}</Notice>}
      {trial?.result && trial.result.status !== 'error' && (
        <>
          <Notice tone="good">The agent answered in {trial.result.ms} ms.</Notice>
          <Transcript
            result={{ ...trial.result, checks: trial.result.checks.filter(({ kind }) => kind !== 'outcome') }}
          />
        </>
      )}
    </Card>
  );
}
