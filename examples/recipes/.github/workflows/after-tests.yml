on:
  pull_request:
  workflow_run: { workflows: [test], types: [completed], branches: [main] }
  workflow_dispatch: { inputs: { approve: { description: Id of held changes } } }
permissions: { contents: read, pull-requests: write }
jobs:
  fly:
    if: github.event_name != 'workflow_run' || github.event.workflow_run.conclusion == 'success'
    concurrency: flyplan-${{ github.ref }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.workflow_run.head_sha }}
      - uses: OWNER/flyplan@v1
        with: { fly-token: '${{ secrets.FLY_API_TOKEN }}' }
