import type { ReactNode } from 'react';
import type { Case } from '../../api.js';
import { Tag } from '../../parts/ui.js';

/** Who made a case, and then the verdict on it. */
export function ReviewTags({ origin, review }: Pick<Case, 'origin' | 'review'>): ReactNode {
  const maker = origin === 'requested' ? 'asked for' : (origin === 'edited' || review === 'edited') && 'edited';
  return (
    <>
      {maker && <Tag>{maker}</Tag>} {review && review !== 'edited' && <Tag>{review}</Tag>}
    </>
  );
}
