// The command loads some 500 of our modules, which takes Node a quarter of a second. So in dist its entry is replaced
// by a few bundles of them. Packages stay imports, and the library keeps its modules.
import { basename, relative, resolve } from 'node:path';
import { build } from 'vite';

/** A module that finds files from its own address keeps the one that it has in dist. */
const originalAddresses = {
  name: 'original-addresses',
  transform(code, id) {
    const path = relative('dist', id).replaceAll('\\', '/');
    if (path.startsWith('..') || id.startsWith('\0')) return undefined;
    return code
      .replace('/* @vite-ignore */', '')
      .replaceAll('import.meta.url', `new URL('../${path}', import.meta.url).href`);
  },
};

/** These two are bundles already. See vendor.mjs. */
const vendored = {
  name: 'vendored',
  enforce: 'pre',
  resolveId(source) {
    const path = ['llm/node-llama-cpp.js', 'queue/bullmq.js'].find((one) => source.endsWith(`/${basename(one)}`));
    return path && { id: `../${path}`, external: true };
  },
};

export function bundleCommand() {
  return build({
    configFile: false,
    logLevel: 'warn',
    plugins: [originalAddresses, vendored],
    build: {
      ssr: resolve('dist/cli/main.js'),
      target: 'node20',
      emptyOutDir: false,
      rolldownOptions: {
        makeAbsoluteExternalsRelative: false,
        output: { entryFileNames: 'cli/main.js', chunkFileNames: 'command/[name].js', comments: false },
      },
    },
  });
}
