import type { ReactNode } from 'react';

const MAX_SHOWN = 2;

export function CaseButtons({ ids, onShow }: { ids: string[]; onShow(id: string): void }): ReactNode {
  return (
    <span className="case-buttons">
      {ids.slice(0, MAX_SHOWN).map((id) => (
        <button key={id} type="button" className="link" onClick={() => onShow(id)}>
          {id}
        </button>
      ))}
      {ids.length > MAX_SHOWN && <small>+{ids.length - MAX_SHOWN}</small>}
    </span>
  );
}
