import { defineConfig } from 'vitest/config';

const project = (name, include, more) => ({ extends: true, test: { name, include, ...more } });

/** These need no build either, but solve or sample at length, wait on clocks, or replace a module. */
const LONG = [
  'src/rules/coverage/{plan-rule,computed-policies,honest-coverage}.test.ts',
  'src/rules/solver/encode.test.ts',
  'src/schema/schema.test.ts',
  'src/grade/evidence/withdraw.test.ts',
  'src/app/{run,draft-job,generate,generate-job,populate}.test.ts',
  'src/llm/{model-session,local-runtime}.test.ts',
  'src/play/{served/served-tools,attacking/attacking-customer}.test.ts',
  'test/unit/{pinned-output,conduct}.test.js',
];

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    unstubEnvs: true,
    restoreMocks: true,
    maxWorkers: '100%',
    projects: [
      // Loading the source anew for each file would take longer than its tests.
      project('unit', ['src/**/*.test.ts', 'test/unit/**/*.test.js'], { exclude: LONG, isolate: false }),
      project('long', LONG),
      project('built', ['test/*.test.js', 'test/{dashboard,protocols}/*.test.js'], { sequence: { groupOrder: 1 } }),
      // Last and alone: the embedded model needs every core.
      project('model', ['test/model/*.test.js'], { sequence: { groupOrder: 2 }, fileParallelism: false }),
    ],
  },
});
