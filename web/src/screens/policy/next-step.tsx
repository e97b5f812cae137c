import type { ReactNode } from 'react';
import type { PolicyPage } from '../../api.js';
import { useAction } from '../../hooks.js';
import { ActionError, Notice } from '../../parts/ui.js';
import { linkTo } from '../../route.js';
import { useSuite } from '../../suite-context.js';
import { plural } from '../../words.js';

/** What stands between this suite and a run, with the button for it. */
export function NextStep({ page: { specs, unfit, run } }: { page: PolicyPage }): ReactNode {
  const { suite, state, isBusy, start } = useSuite();
  const action = useAction();
  const having = (standing: string): typeof specs => specs.filter((spec) => spec.standing === standing);
  const [drafts, unruled] = [having('draft'), having('no rule')];
  const needsCases = unfit > 0 || [...having('accepted'), ...drafts].some(({ cases }) => cases === 0);
  const job = (text: string, type: string, isNext = true): ReactNode => (
    <button
      type="button"
      className={isNext ? 'primary' : undefined}
      disabled={action.isBusy}
      onClick={() => action.run(() => start({ type }))}
    >
      {text}
    </button>
  );
  const link = (text: string, route: object): ReactNode => (
    <a className="button primary" href={linkTo({ suite, ...route })}>
      {text}
    </a>
  );
  const step = (): [text: string, control: ReactNode] | undefined => {
    if (drafts.length > 0) {
      const route = { tab: 'policy', spec: drafts[0]?.id };
      return [`Read and sign off ${plural(drafts.length, 'drafted rule')}.`, link('Review the next', route)];
    }
    if (state?.cases === 'none' && unruled.length === specs.length) {
      return [
        'Draft the rules, so that the expected answers are computed.',
        job('Generate without them', 'generate', false),
      ];
    }
    if (state?.cases === 'none') return ['Write the cases.', job('Generate cases', 'generate')];
    if (needsCases) return ['The cases are behind the rules.', job('Generate cases', 'generate')];
    if (!state?.agent) return ['Say where the agent is.', link('Connect the agent', { tab: 'setup', card: 'agent' })];
    return run === undefined ? ['Play the cases against the agent.', link('Go to Runs', { tab: 'runs' })] : undefined;
  };
  const [text, control] = step() ?? [];
  if (isBusy || specs.length === 0 || (text === undefined && unruled.length === 0)) return null;
  return (
    <Notice tone="info">
      <div className="row next-step">
        <span>
          {text && <b>Next: {text}</b>} {unruled.length > 0 && `${plural(unruled.length, 'spec')} without a rule.`}
        </span>
        {unruled.length > 0 &&
          job('Draft the missing rules', 'draft', unruled.length === specs.length && state?.cases === 'none')}
        {control}
      </div>
      <ActionError of={action} />
    </Notice>
  );
}
