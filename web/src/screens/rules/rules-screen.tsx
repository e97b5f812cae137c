import { type ReactNode, useEffect, useMemo } from 'react';
import { type JsonObject, type RuleCheck, request } from '../../api.js';
import { type Edit, useEdits } from '../../edits/store.js';
import { useLoad } from '../../hooks.js';
import { at } from '../../json.js';
import { Words } from '../../parts/cel-input.js';
import { ModelPicker } from '../../parts/model-picker.js';
import { SuiteFault } from '../../parts/suite-fault.js';
import { Empty, Lines, Notice, PageHead } from '../../parts/ui.js';
import { useRoute } from '../../route.js';
import { findSpec, idOf, signsOf, specsOf } from '../../specs.js';
import { useSuite } from '../../suite-context.js';
import { SharedCard } from './shared-card.js';
import { RULE_EDIT, SpecRule } from './spec-rule.js';
import { StrayRule } from './stray-rule.js';

export function RulesScreen(): ReactNode {
  const { file } = useSuite();
  return (
    <div className="stack">
      <PageHead
        title="Rules"
        hint="With a rule, a solver picks the values on its boundaries, and the expected answer is computed."
      >
        <ModelPicker label="Model for drafts" />
      </PageHead>
      {file.value ? (
        <Rules content={file.value} />
      ) : (
        <SuiteFault message={file.problem ?? 'The file holds no suite.'} />
      )}
    </div>
  );
}

function Rules({ content }: { content: JsonObject }): ReactNode {
  const { project, suite, state, file } = useSuite();
  const { spec: wanted } = useRoute();
  const check = useLoad([file.version, state?.inputs], () => request<RuleCheck>('POST', 'rules/check', { suite }, {}));
  const { help, broken = [], findings = [] } = check.data ?? {};
  const vocabulary = useMemo(() => ({ help, names: Object.keys(at(content, 'let') ?? {}) }), [help, content]);
  const edits = useEdits();
  const specs = specsOf(content);
  useEffect(() => {
    if (history.state?.top === undefined) document.getElementById(`rule-${wanted}`)?.scrollIntoView();
  }, [wanted]);

  // An edit follows its spec through a move or a new name. One whose spec is gone waits for another.
  const names = new Map<number, string>();
  const strays: [key: string, edit: Edit][] = [];
  for (const [key, edit] of Object.entries(edits)) {
    const name = (JSON.parse(key) as string[]).at(-1) ?? '';
    if (edit.project !== project.id || edit.suite !== suite || !name.startsWith(RULE_EDIT)) continue;
    const index = findSpec(edit.about, specs);
    if (index < 0 || names.has(index)) strays.push([key, edit]);
    else names.set(index, name);
  }

  return (
    <Words value={vocabulary}>
      {check.error && <SuiteFault message={check.error} />}
      {findings.length > 0 && (
        <Notice tone="warn">
          <Lines of={findings.map(({ message }) => message)} />
        </Notice>
      )}
      {strays.map(([key, edit]) => (
        <StrayRule key={key} at={key} edit={edit} specs={specs} taken={[...names.keys()]} />
      ))}
      {specs.length === 0 && <Empty title="No specs yet">Add one under Setup, in plain words.</Empty>}
      {specs.map((spec, index) => {
        const name = names.get(index) ?? `${RULE_EDIT}${JSON.stringify(signsOf(spec))}`;
        return (
          <SpecRule
            key={`${name} ${idOf(spec, index)}`}
            name={name}
            spec={spec}
            index={index}
            text={check.data?.specs[index]?.text}
            isBroken={!check.isStale && broken.some(({ path = [] }) => path[0] === 'specs' && path[1] === index)}
          />
        );
      })}
      {specs.length > 0 && <SharedCard />}
    </Words>
  );
}
