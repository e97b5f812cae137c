import type { ReactNode } from 'react';
import { Cut } from '../../parts/ui.js';

const SHOWN = 2;

export function CaseButtons({ ids, onShow }: { ids: string[]; onShow(id: string): void }): ReactNode {
  return (
    <span className="case-buttons">
      <Cut items={ids} limit={SHOWN}>
        {(shown) =>
          shown.map((id) => (
            <button key={id} type="button" className="link" onClick={() => onShow(id)}>
              {id}
            </button>
          ))
        }
      </Cut>
    </span>
  );
}
