/** Which parts of src/ may import which. Type imports count too. `npm run lint` checks it. */

/** Each folder may import itself and those listed. */
const FOLDERS = {
  base: [],
  http: ['base'],
  model: ['base', 'http'],
  config: ['base', 'model'],
  report: ['base', 'model'],
  tools: ['base', 'http', 'model', 'config'],
  tunnel: ['base', 'http', 'model', 'config'],
  github: ['base', 'http', 'model', 'config'],
  review: ['base', 'model', 'github'],
  targets: ['base', 'http', 'model', 'config', 'tools', 'tunnel'],
  engine: ['base', 'http', 'model', 'config', 'tools', 'tunnel', 'review', 'targets'],
  action: ['base', 'http', 'model', 'config', 'report', 'tools', 'tunnel', 'github', 'review', 'targets', 'engine'],
  cli: [
    'base',
    'http',
    'model',
    'config',
    'report',
    'tools',
    'tunnel',
    'github',
    'review',
    'targets',
    'engine',
    'action',
    'sandbox',
    'init',
  ],
  init: ['base', 'config', 'tools', 'targets'],
  // It shares no code with the clients, so that one mistake cannot be in both.
  sandbox: ['base'],
}

/** The same within src/targets/fly/. The files at its top tie these together. */
const FLY_FOLDERS = {
  api: [],
  config: ['api'],
  'private-network': ['api', 'config'],
  image: ['api', 'config', 'machines'],
  machines: ['api', 'config', 'image'],
  resources: ['api', 'config', 'machines', 'image'],
  rollout: ['api', 'config', 'machines', 'image', 'resources'],
  operations: ['api', 'config', 'machines', 'image', 'resources', 'rollout'],
  data: ['api', 'config', 'machines', 'resources', 'preview'],
  preview: ['api', 'config', 'machines', 'image', 'resources', 'data'],
  org: ['api', 'config', 'machines', 'image', 'resources'],
  manifest: ['api', 'config', 'resources', 'data'],
  import: ['api', 'config', 'machines', 'image', 'resources', 'data'],
}

const directions = (parent, folders) =>
  Object.entries(folders).map(([folder, allowed]) => ({
    name: `imports-of-${parent}${folder}`,
    from: { path: `^${parent}${folder}/` },
    to: { path: `^${parent}`, pathNot: `^${parent}(${[folder, ...allowed].join('|')})/` },
  }))

const rules = [
  { name: 'no-circle', from: {}, to: { circular: true } },
  { name: 'no-unresolved-import', from: {}, to: { couldNotResolve: true } },
  ...directions('src/', FOLDERS),
  ...directions('src/targets/fly/', FLY_FOLDERS),
  {
    // Only commands that are about one service, such as `show`, may name its target.
    name: 'targets-only-through-the-registry',
    from: { path: '^src/', pathNot: '^src/(targets/|init/|cli/(demo|import|init|logs|releases|render|show)\\.ts)' },
    to: { path: '^src/targets/[^/]+/' },
  },
  {
    name: 'no-target-knows-another',
    from: { path: '^src/targets/([^/]+)/' },
    to: { path: '^src/targets/([^/]+/|index\\.ts)', pathNot: '^src/targets/$1/' },
  },
  {
    name: 'toolkit-only-in-the-action',
    from: { pathNot: '^src/action/' },
    to: { path: 'node_modules/@actions/(core|tool-cache)/' },
  },
]

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
      mainFields: ['main', 'types'],
    },
  },
}
