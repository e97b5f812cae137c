import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { fileWith, folderWith, ROOT } from '../../test/support/files.js';
import { gpuAdvice } from './local-runtime.js';
import { openModel } from './open-model.js';

const { readGgufFileInfo, getLlamaGpuTypes } = vi.hoisted(() => ({
  readGgufFileInfo: vi.fn(),
  getLlamaGpuTypes: vi.fn(),
}));
vi.mock('node-llama-cpp', () => ({
  LlamaLogLevel: {},
  getLlama: () => Promise.reject(new Error('NoBinaryFoundError')),
  resolveModelFile: () => Promise.reject(new Error('not cached')),
  readGgufFileInfo,
  getLlamaGpuTypes,
  getModuleVersion: async () => '1.2.3',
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

test.runIf(process.arch === 'x64').each([
  [false, ['cuda', false], expect.stringMatching(/npm install @node-llama-cpp\/\w+-x64-cuda@1\.2\.3 /)],
  [false, ['vulkan', false], undefined],
  ['vulkan', ['cuda', 'vulkan', false], undefined],
])('running on the GPU %s where there is %j', async (gpu, supported, advice) => {
  getLlamaGpuTypes.mockResolvedValue(supported);
  expect(await gpuAdvice({ gpu })).toEqual(advice);
});

test('the binaries and the manual name the version of the runtime, which ignores any other', () => {
  const read = (file) => readFileSync(join(ROOT, file), 'utf8');
  const { devDependencies, optionalDependencies } = JSON.parse(read('package.json'));
  const documented = read('docs/models.md').match(/(?<=@node-llama-cpp\/[\w-]+@)[\d.]+/g);
  const versions = new Set([...Object.values(optionalDependencies), ...documented]);
  expect([...versions]).toEqual([devDependencies['node-llama-cpp']]);
});
