import { expect, test } from 'vitest';
import { canonical, jsonEqual } from './json.js';

test('two values are equal exactly when they are written alike', () => {
  const leaves = [undefined, null, 0, -0, 1, Number.NaN, '1', '', false, [], {}, [undefined], [null], { a: undefined }];
  const values = leaves.flatMap((leaf) => [[leaf], [1, leaf], { a: leaf }, { b: 1, a: leaf }, { a: leaf, b: 1 }]);
  values.push(JSON.parse('{"__proto__":1}'), { constructor: 1 }, { 0: 1 }, {}, null);
  const differing = values.flatMap((a) => values.filter((b) => jsonEqual(a, b) !== (canonical(a) === canonical(b))));
  expect(differing).toEqual([]);
});
