// Two packages can't be dependencies. Each is re-exported by one source file, which says why, and in dist that file
// is replaced by a bundle of the package's code. Their licences go into dist/vendor.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'vite';

/** These stay imports: binaries, our own Redis client, and what the packages load only if it is there. */
const LEFT_OUT = /^(@node-llama-cpp\/|@reflink\/|@valkey\/|(ioredis|msgpackr-extract|electron|pg|redis)($|\/))/;

function bundle(folder, name, plugins = []) {
  return build({
    configFile: false,
    logLevel: 'warn',
    plugins,
    ssr: { noExternal: true },
    build: {
      ssr: `src/${folder}/${name}.ts`,
      target: 'node20',
      emptyOutDir: false,
      license: { fileName: `vendor/${name}-licenses.md` },
      rolldownOptions: {
        external: LEFT_OUT,
        output: { entryFileNames: `${folder}/${name}.js`, codeSplitting: false, comments: { jsdoc: false } },
      },
    },
  });
}

/** node-llama-cpp finds its files from its modules' own addresses, so each gets the one it would have in dist/vendor. */
const originalAddresses = {
  name: 'original-addresses',
  transform(code, id) {
    const path = /\/node_modules\/(node-llama-cpp\/dist\/.*)/.exec(id)?.[1];
    return path && code.replaceAll('import.meta.url', `new URL('../vendor/${path}', import.meta.url).href`);
  },
};

function addLlamaFiles() {
  const [from, to] = ['node_modules/node-llama-cpp', 'dist/vendor/node-llama-cpp'];
  for (const file of ['llama/binariesGithubRelease.json', 'llama/llama.cpp.info.json']) {
    cpSync(`${from}/${file}`, `${to}/${file}`);
  }
  const { version } = JSON.parse(readFileSync(`${from}/package.json`, 'utf8'));
  writeFileSync(`${to}/package.json`, JSON.stringify({ version, type: 'module' }));
  // It forks this module to try a binary that might crash.
  mkdirSync(`${to}/dist/bindings/utils`, { recursive: true });
  writeFileSync(`${to}/dist/bindings/utils/testBindingBinary.js`, "import '../../../../../llm/node-llama-cpp.js';\n");
}

export async function vendor() {
  await bundle('queue', 'bullmq');
  await bundle('llm', 'node-llama-cpp', [originalAddresses]);
  addLlamaFiles();
}
