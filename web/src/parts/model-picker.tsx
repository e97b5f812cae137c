import type { ReactNode } from 'react';
import { useSuite } from '../suite-context.js';
import { Input, Select } from './ui.js';

const NAMES: Record<string, string> = { local: 'Local, on this machine', none: 'None' };

export function ModelPicker({ label = 'Model' }: { label?: string }): ReactNode {
  const { project, choice, choose } = useSuite();
  const model = choice.model ?? project.models[0] ?? '';
  const picked = project.models.includes(model) ? model : (/^\w+:/.exec(model)?.[0] ?? '');
  const options = project.models.map((name): [string, string] => [
    name,
    NAMES[name] ?? name.replace(/^local:.*[\\/]/, 'local:').replace(/:$/, '…'),
  ]);
  return (
    <>
      <Select label={label} value={picked} options={options} onChange={(next) => choose({ model: next })} />
      {picked.endsWith(':') && (
        <Input
          label="Model name"
          isCode
          value={model.slice(picked.length)}
          onChange={(name) => choose({ ...choice, model: picked + name })}
        />
      )}
      {/^(ollama|compatible):$/.test(picked) && (
        <Input
          label="Base URL"
          isCode
          placeholder="http://localhost:11434/v1"
          value={choice.baseUrl ?? ''}
          onChange={(url) => choose({ ...choice, baseUrl: url || undefined })}
        />
      )}
    </>
  );
}
