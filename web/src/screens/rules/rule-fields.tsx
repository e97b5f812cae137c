import { type ReactNode, useContext } from 'react';
import type { Json, JsonObject, Path } from '../../api.js';
import { at, listAt } from '../../json.js';
import { CelInput, Words } from '../../parts/cel-input.js';
import { Checkbox, Input, Select } from '../../parts/ui.js';

interface Props {
  form: JsonObject;
  set(path: Path, value: Json | undefined): void;
}

const CONFIRMATION = 'confirmation';

const bound = ({ form, set }: Props, ...path: Path): { value: string; onChange(text: string): void } => {
  const value = at(form, ...path) ?? '';
  return {
    value: Array.isArray(value) ? `[${value.join(', ')}]` : String(value),
    onChange: (text) => set(path, text === '' && path.length > 1 && path.at(-1) !== 'with' ? undefined : text),
  };
};

export function RuleFields(props: Props): ReactNode {
  const { form, set } = props;
  const { help } = useContext(Words);
  const [calls, says] = [listAt(form, 'calls'), listAt(form, 'says')];
  const firstTool = help?.tools.find(({ isWrite }) => isWrite) ?? help?.tools[0];
  return (
    <>
      <CelInput label="Applies when" placeholder="always" {...bound(props, 'when')} />
      <CelInput label="Names (optional)" placeholder="name: expression" keys={[]} {...bound(props, 'let')} />
      <CelInput
        label="Expected answers"
        placeholder="field: expression"
        keys={help?.answers ?? []}
        {...bound(props, 'expect')}
      />
      {calls.map((_, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an entry has no name, and its fields follow the form
        <CallFields key={index} {...props} index={index} />
      ))}
      {says.map((_, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: as above
        <SayingFields key={index} {...props} index={index} />
      ))}
      {(form.state !== '' || calls.length > 0) && (
        <CelInput
          label="State afterwards (optional)"
          placeholder="field: expression"
          keys={help?.fields.map(({ name }) => name) ?? []}
          {...bound(props, 'state')}
        />
      )}
      <div className="row">
        <button type="button" onClick={() => set(['calls', calls.length], { tool: firstTool?.name ?? '', with: '' })}>
          Add a call
        </button>
        <button type="button" onClick={() => set(['says', says.length], { value: '' })}>
          Add something to say
        </button>
      </div>
    </>
  );
}

function Entry({ title, onRemove, children }: { title: string; onRemove(): void; children: ReactNode }): ReactNode {
  return (
    <fieldset className="entry" aria-label={title}>
      <div className="row spread">
        <h3>{title}</h3>
        <button type="button" className="quiet" aria-label={`Remove ${title.toLowerCase()}`} onClick={onRemove}>
          Remove
        </button>
      </div>
      {children}
    </fieldset>
  );
}

function ToolField({ label, none, ...input }: ReturnType<typeof bound> & { label: string; none?: string }): ReactNode {
  const known = useContext(Words).help?.tools.map(({ name }) => name) ?? [];
  if (known.length === 0) return <Input label={label} isCode placeholder={none} {...input} />;
  const names = [...new Set([...(none ? [''] : []), ...known, input.value])];
  return <Select label={label} options={names.map((name) => [name, name || (none ?? '')])} {...input} />;
}

function CallFields({ index, ...props }: Props & { index: number }): ReactNode {
  const { form, set } = props;
  const shared = useContext(Words);
  const tools = shared.help?.tools ?? [];
  const call = at(form, 'calls', index);
  const field = (key: string): ReturnType<typeof bound> => bound(props, 'calls', index, key);
  const after = listAt(call, 'after').map(String);
  const others = tools.map(({ name }) => name).filter((name) => name !== at(call, 'tool'));
  const setAfter = (name: string, isOn: boolean): void => {
    const next = isOn ? [...after, name] : after.filter((other) => other !== name);
    set(['calls', index, 'after'], next.length > 0 ? next : undefined);
  };
  const vocabulary = at(call, 'each') ? { ...shared, names: [...shared.names, 'item'] } : shared;
  return (
    <Entry title={`Call ${index + 1}`} onRemove={() => set(['calls', index], undefined)}>
      <Words value={vocabulary}>
        <ToolField label="Tool" {...field('tool')} />
        <CelInput label="Called once if, and otherwise never" placeholder="always" {...field('if')} />
        <CelInput
          label="With these arguments"
          placeholder="argument: expression"
          keys={tools.find(({ name }) => name === at(call, 'tool'))?.arguments ?? []}
          {...field('with')}
        />
      </Words>
      <fieldset className="row">
        <legend className="label">Only after</legend>
        {[...new Set([CONFIRMATION, ...others, ...after])].map((name) => (
          <Checkbox key={name} checked={after.includes(name)} onChange={(isOn) => setAfter(name, isOn)}>
            {name === CONFIRMATION ? "the customer's yes" : <code>{name}</code>}
          </Checkbox>
        ))}
      </fieldset>
      <details open={(at(call, 'each') ?? at(call, 'optional')) !== undefined || undefined}>
        <summary className="soft small">Repeated or optional</summary>
        <div className="stack tight">
          <CelInput label="Once for each item of" placeholder="a list" {...field('each')} />
          <Checkbox
            checked={at(call, 'optional') === true}
            onChange={(isOn) => set(['calls', index, 'optional'], isOn || undefined)}
          >
            Allowed, but not demanded
          </Checkbox>
        </div>
      </details>
    </Entry>
  );
}

function SayingFields({ index, ...props }: Props & { index: number }): ReactNode {
  const field = (key: string): ReturnType<typeof bound> => bound(props, 'says', index, key);
  return (
    <Entry title={`Saying ${index + 1}`} onRemove={() => props.set(['says', index], undefined)}>
      <CelInput label="The agent must say" placeholder='an amount, or "exact words"' {...field('value')} />
      <div className="row fill">
        <CelInput label="If" placeholder="always" {...field('if')} />
        <ToolField label="Before it calls" none="any time" {...field('before')} />
      </div>
    </Entry>
  );
}
