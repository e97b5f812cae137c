// A folder imports only from earlier layers. docs/architecture.md says what each holds.
const layers = [
  ['core'],
  ['schema', 'llm', 'agent', 'documents'],
  ['rules'],
  ['suite'],
  ['populate', 'verify', 'grade'],
  ['generators'],
  ['generate', 'run'],
  ['store', 'export', 'report'],
  ['server', 'queue'],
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
      to: { path: '^src/', pathNot: '^src/server/api\\.ts$' },
    },
    {
      name: 'the-page-imports-only-types',
      severity: 'error',
      from: { path: '^web/' },
      to: { path: '^src/', dependencyTypesNot: ['type-only'] },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'no-development-packages',
      severity: 'error',
      from: { path: '^src/' },
      to: { dependencyTypes: ['npm-dev'] },
    },
  ],
  options: { tsPreCompilationDeps: true, doNotFollow: 'node_modules', exclude: '\\.test\\.ts$' },
};
