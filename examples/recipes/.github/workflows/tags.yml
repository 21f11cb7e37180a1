on:
  pull_request:
  push: { tags: ['v*'] }
  workflow_dispatch: { inputs: { approve: { description: Id of held changes } } }
permissions: { contents: read, pull-requests: write }
concurrency: flyplan-${{ github.head_ref || 'release' }}
jobs:
  fly:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: OWNER/flyplan@v1
        with:
          tags: v*
          fly-token: ${{ secrets.FLY_API_TOKEN }}
