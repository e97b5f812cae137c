import { type ReactNode, useRef } from 'react';
import type { ProjectInfo } from '../api.js';
import { ConfirmButton } from '../parts/confirm-button.js';
import { linkTo } from '../route.js';
import { suiteName } from '../words.js';
import { putEdit, useEdits } from './store.js';

/** Where each unsaved edit is, from any screen. */
export function UnsavedMenu({ project }: { project: ProjectInfo }): ReactNode {
  const menu = useRef<HTMLDetailsElement>(null);
  const own = Object.entries(useEdits()).filter(([, edit]) => edit.project === project.id);
  const close = (): void => menu.current?.removeAttribute('open');
  return (
    own.length > 0 && (
      <details className="unsaved" ref={menu} onKeyDown={({ key }) => key === 'Escape' && close()}>
        <summary className="tag warn">{own.length} unsaved</summary>
        <ul className="card plain" aria-label="Unsaved edits">
          {own.map(([key, { title, suite, route }]) => (
            <li key={key} className="row">
              <a href={linkTo({ suite, ...route })} onClick={close}>
                {title}
              </a>
              <small>{suiteName(suite, project)}</small>
              <ConfirmButton isQuiet question="Lose these changes?" onConfirm={() => putEdit(key, undefined)}>
                Discard
              </ConfirmButton>
            </li>
          ))}
        </ul>
      </details>
    )
  );
}
