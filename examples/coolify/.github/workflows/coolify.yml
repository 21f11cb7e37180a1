on:
  pull_request:
  push: { branches: [main] }
  workflow_dispatch: { inputs: { approve: { description: Id of held changes } } }
permissions: { contents: read, pull-requests: write }
concurrency: flyplan-${{ github.ref }}
jobs:
  coolify:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: OWNER/flyplan@v1
        with:
          coolify-url: ${{ vars.COOLIFY_URL }}
          coolify-token: ${{ secrets.COOLIFY_TOKEN }}
        env:
          KEY: ${{ secrets.MONITOR_KEY }}
