on:
  pull_request:
  push: { branches: [main] }
  schedule: [{ cron: '17 6 * * *' }]
  workflow_dispatch: { inputs: { approve: { description: Id of held changes } } }
permissions: { contents: read, pull-requests: write }
jobs:
  plan:
    if: github.event_name == 'pull_request' || github.event_name == 'schedule'
    runs-on: ubuntu-latest
    concurrency: flyplan-plan-${{ github.ref }}
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: OWNER/flyplan@v1
        with: { fly-token: '${{ secrets.FLY_READ_TOKEN }}' }
  apply:
    if: github.event_name == 'push' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    concurrency: flyplan-apply
    environment: production
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: OWNER/flyplan@v1
        with: { fly-token: '${{ secrets.FLY_DEPLOY_TOKEN }}' }
