on:
  pull_request:
  push: { branches: [main] }
  workflow_dispatch: { inputs: { approve: { description: Id of held changes } } }
permissions: { contents: read, pull-requests: write }
concurrency: flyplan-${{ github.ref }}
env: { FLY_API_TOKEN: '${{ secrets.FLY_API_TOKEN }}' }
jobs:
  fly:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: OWNER/flyplan@v1
        with: { app: shop-staging }
      - uses: OWNER/flyplan@v1
        with: { image-from: shop-staging }
