// A folder imports only from earlier layers. docs/architecture.md says what each holds.
const layers = [
  ['base'],
  ['languages'],
  ['files'],
  ['schema'],
  ['formats'],
  ['llm', 'agent', 'documents'],
  ['tools'],
  ['rules'],
  ['suite'],
  ['policy', 'verify', 'grade'],
  ['populate'],
  ['generators', 'play'],
  ['export', 'report', 'production'],
  ['store'],
  ['app'],
  ['server', 'mcp', 'queue'],
  ['cli'],
];

const layerRules = layers.flatMap((folders, index) =>
  folders.map((folder) => ({
    name: `${folder}-imports-earlier-layers`,
    severity: 'error',
    from: { path: `^src/${folder}/` },
    to: { path: '^src/', pathNot: `^src/(${[folder, ...layers.slice(0, index).flat()].join('|')})/` },
  })),
);

module.exports = {
  forbidden: [
    ...layerRules,
    {
      name: 'every-folder-has-a-layer',
      severity: 'error',
      from: { path: '^src/[^/]+/', pathNot: `^src/(${layers.flat().join('|')})/` },
      to: {},
    },
    {
      name: 'the-page-imports-only-the-api',
      severity: 'error',
      from: { path: '^web/' },
      to: { path: '^src/', pathNot: '^src/(server/api|base/pair-items)\\.ts$' },
    },
    {
      name: 'the-page-imports-only-types',
      severity: 'error',
      from: { path: '^web/' },
      to: { path: '^src/server/', dependencyTypesNot: ['type-only'] },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'no-development-packages',
      severity: 'error',
      // The build bundles what these two import: see scripts/vendor.mjs.
      from: { path: '^src/', pathNot: '^src/(llm/node-llama-cpp|queue/bullmq)\\.ts$' },
      to: { dependencyTypes: ['npm-dev'] },
    },
  ],
  options: { tsPreCompilationDeps: true, doNotFollow: 'node_modules', exclude: '\\.test\\.ts$' },
};
