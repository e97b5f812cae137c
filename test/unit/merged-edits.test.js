import { expect, test } from 'vitest';
import { rebase } from '../../web/src/edits/merge.js';

const spec = (id, rest) => ({ id, text: `About ${id}.`, ...rest });
const RULE = { rule: { expect: { ok: 'true' } } };

test.each([
  ['other keys', { a: 1, b: 1 }, { a: 2, b: 1 }, { a: 1, b: 3, c: 4 }, { a: 2, b: 3, c: 4 }],
  ['a removed key', { a: 1, b: 1 }, { b: 1 }, { a: 1, b: 2 }, { b: 2 }],
  ['an item put in above', [spec('a')], [spec('a', RULE)], [spec('b'), spec('a')], [spec('b'), spec('a', RULE)]],
  ['a new id', [spec('a')], [spec('a', RULE)], [spec('a', { id: 'z' })], [spec('a', { id: 'z', ...RULE })]],
  ['two new items', [spec('a')], [spec('a'), spec('b')], [spec('c'), spec('a')], [spec('c'), spec('a'), spec('b')]],
  ['a removed item', [spec('a'), spec('b')], [spec('b')], [spec('a'), spec('b', RULE)], [spec('b', RULE)]],
  ['the same change', { a: 1 }, { a: 2 }, { a: 2 }, { a: 2 }],
  ['neighbouring lines', 'a\nb\nc', 'A\nb\nc', 'a\nB\nc', 'A\nB\nc'],
])('changes merge: %s', (_, base, mine, theirs, merged) => {
  expect(rebase({ base, mine }, theirs)).toEqual({ base: theirs, mine: merged, conflicts: [] });
});

test.each([
  ['one value', { a: 1 }, { a: 2 }, { a: 3 }, [2, 3]],
  ['an item that they removed', [spec('a')], [spec('a', RULE)], [], [spec('a', RULE), undefined]],
  ['an item that I removed', [spec('a')], [], [spec('a', RULE)], [undefined, spec('a', RULE)]],
  ['one line', 'a\nb', 'a\nx', 'a\ny', [['x'], ['y']]],
])('a conflict stands until it is resolved: %s', (_, base, mine, theirs, sides) => {
  const fork = rebase(rebase({ base, mine }, theirs), theirs);
  expect(fork.conflicts.map((conflict) => [conflict.mine, conflict.theirs])).toEqual([sides]);
  const outcomes = sides.map((value) => rebase(rebase(fork, theirs, { index: 0, value }), theirs));
  expect(outcomes).toMatchObject([
    { mine, conflicts: [] },
    { mine: theirs, conflicts: [] },
  ]);
});
