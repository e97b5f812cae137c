import { expect, test, vi } from 'vitest';
import { fileWith, folderWith } from '../../test/support/files.js';
import { openModel } from './open-model.js';

const { readGgufFileInfo } = vi.hoisted(() => ({ readGgufFileInfo: vi.fn() }));
vi.mock('node-llama-cpp', () => ({
  LlamaLogLevel: {},
  getLlama: () => Promise.reject(new Error('NoBinaryFoundError')),
  resolveModelFile: () => Promise.reject(new Error('not cached')),
  readGgufFileInfo,
}));

test('with no binary, the install is blamed and not the model file', async () => {
  await expect(openModel({ model: `local:${fileWith('a.gguf', '')}`, emit() {} })).rejects.toThrow(
    /^no llama\.cpp binary.*--include=optional/,
  );
});

test('with no binary, the default model is not downloaded', async () => {
  const emit = vi.fn();
  expect(await openModel({ emit, modelFolder: folderWith({}) })).toBeUndefined();
  expect(emit.mock.calls).toEqual([[{ type: 'warning', message: expect.stringMatching(/no llama\.cpp binary/) }]]);
  expect(readGgufFileInfo).not.toHaveBeenCalled();
});
