import { defineConfig } from 'vitest/config';

// One file at a time: the embedded model needs every core, and the solver's memory adds up.
export default defineConfig({ test: { fileParallelism: false, testTimeout: 120_000, unstubEnvs: true } });
