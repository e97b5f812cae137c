import { readdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { SequencePool } from './sequence-pool.js';

test('a pool that has met many instructions still saves new ones, and keeps those in use', async () => {
  const [evaluated, loaded] = [[], []];
  const sequence = {
    nextTokenIndex: 0,
    compareContextTokens: () => ({ firstDifferentIndex: 0 }),
    adaptStateToTokens: async () => {},
    evaluateWithoutGeneratingNewTokens: async ([first]) => evaluated.push(first),
    saveStateToFile: async (file) => writeFileSync(file, ''),
    loadStateFromFile: async (file) => loaded.push(file),
  };
  const pool = await SequencePool.open({ createContext: async () => ({ getSequence: () => sequence }) }, 1, 512);
  onTestFinished(pool.removeFiles);
  const numbers = Array.from({ length: 40 }, (_, index) => index + 1);
  for (const token of numbers.flatMap((number) => [0, number, number])) {
    await pool.with(Array(20).fill(token), async () => {});
  }
  expect(evaluated).toEqual([0, ...numbers]);
  expect(readdirSync(dirname(loaded[0]))).toHaveLength(24);
});
