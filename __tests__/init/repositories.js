/** Repositories as `flyplan init` finds them. */
const toml = (app) => `app = "${app}"\nprimary_region = "ams"\n[http_service]\ninternal_port = 8080\n`
const DOCKERFILE = 'FROM node:24\nCOPY . .\n'

export const oldWorkflow = (run, { on = '{ push: { branches: [main] } }', job = '' } = {}) => `on: ${on}
env: { CHANNEL: stable }
jobs:
  deploy:
    runs-on: ubuntu-latest
    ${job}
    steps:
      - uses: actions/checkout@v4
      - uses: superfly/flyctl-actions/setup-flyctl@master
      - env: { FLY_API_TOKEN: '\${{ secrets.FLY_DEPLOY }}' }
        run: |
          ${run.replaceAll('\n', '\n          ')}
`

export const SINGLE = { 'fly.toml': toml('shop'), Dockerfile: DOCKERFILE }

export const MONOREPO = {
  'apps/web/fly.toml': toml('shop'),
  'apps/web/fly.staging.toml': toml('shop-staging'),
  'apps/web/Dockerfile': DOCKERFILE,
  'apps/api/fly.toml': toml('shop-api'),
  'apps/api/Dockerfile': `${DOCKERFILE}# api\n`,
  'node_modules/other/fly.toml': toml('other'),
}

export const MOVING = {
  'deploy/fly.production.toml': toml('shop'),
  Dockerfile: DOCKERFILE,
  '.github/workflows/deploy.yml': oldWorkflow(
    'flyctl deploy --remote-only -c deploy/fly.production.toml \\\n  --build-arg "COMMIT=${{ github.sha }}" --build-arg CHANNEL=$CHANNEL --strategy canary --ha=false',
  ),
}
