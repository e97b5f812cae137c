import type { ReactNode } from 'react';
import { linkTo } from '../route.js';
import { useSuite } from '../suite-context.js';
import { Empty } from './ui.js';

export function NoCases(): ReactNode {
  const { suite } = useSuite();
  return (
    <Empty title="No cases yet">
      <p>Check the plan under Setup, and generate them there.</p>
      <a className="button primary" href={linkTo({ suite, tab: 'setup' })}>
        Go to Setup
      </a>
    </Empty>
  );
}
