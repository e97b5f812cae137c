import { expect, test } from 'vitest';
import { fewestTurns, MAX_REPLAYS } from './fewest-turns.js';

const upTo = (count) => [...Array(count).keys()];

test.each([[[15]], [[14, 15]], [[0, 15]], [[2, 9, 15]], [[3]]])(
  'of 16 turns, %j are found to be enough',
  async (needed) => {
    expect(await fewestTurns(upTo(16), async (some) => needed.every((turn) => some.includes(turn)))).toEqual(needed);
  },
);

test('a win that does not come again gives nothing', async () => {
  expect(await fewestTurns(upTo(5), async () => false)).toBeUndefined();
});

test('the replays are limited, and what is kept has been seen to win', async () => {
  let replays = 0;
  const kept = await fewestTurns(upTo(60), async (some) => ++replays > 0 && some.length >= 50);
  expect([replays, kept.length >= 50]).toEqual([MAX_REPLAYS, true]);
});
