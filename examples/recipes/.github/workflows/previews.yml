on:
  pull_request: { types: [opened, synchronize, reopened, closed, labeled, unlabeled] }
  push: { branches: [main] }
  schedule: [{ cron: '17 4 * * *' }]
  workflow_dispatch: { inputs: { approve: { description: Id of held changes } } }
permissions: { contents: read, pull-requests: write }
concurrency: flyplan-${{ github.event.number || github.event.schedule || github.ref }}
jobs:
  fly:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: OWNER/flyplan@v1
        with: { fly-token: '${{ secrets.FLY_API_TOKEN }}' }
        env: { DATABASE_URL: '${{ secrets.DATABASE_URL }}' }
      - uses: OWNER/flyplan@v1
        if: ${{ !cancelled() }}
        with: { mode: preview, fly-token: '${{ secrets.FLY_PREVIEW_TOKEN }}' }
        env: { DATABASE_URL: '${{ secrets.PREVIEW_DATABASE_URL }}' }
