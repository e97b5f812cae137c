import type { ReactNode } from 'react';
import type { Loaded } from '../hooks.js';
import { linkTo } from '../route.js';
import { useSuite } from '../suite-context.js';
import { capitalized } from '../words.js';
import { Loading, Notice } from './ui.js';

/** The screens that edit a fault's place, by the keys that its message names. */
const PLACES = { tools: /\btools\.(file|writes|results|address)\b/, rules: /\b(rule|let|assume|examples)\b/ };

/** Why a screen can't be shown, with the way to where that is mended. */
export function SuiteFault({ message }: { message: string }): ReactNode {
  const { suite, state, file } = useSuite();
  const tab = (file.value && Object.entries(PLACES).find(([, keys]) => keys.test(message))?.[0]) ?? 'setup';
  return (
    <Notice tone="bad">
      <pre>{message}</pre>
      {(state?.cases === 'unknown' || !file.value) && (
        <a href={linkTo({ suite, tab })}>Fix it under {capitalized(tab)}</a>
      )}
    </Notice>
  );
}

/** Shows a screen that needs the whole suite to load, or else what is wrong with the suite. */
export function WhenSound<T>({
  of: { data, error },
  children,
}: {
  of: Loaded<T>;
  children(data: T): ReactNode;
}): ReactNode {
  if (error !== undefined) return <SuiteFault message={error} />;
  return data === undefined ? <Loading /> : children(data);
}
