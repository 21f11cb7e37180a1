on:
  pull_request:
  push: { branches: [dev, main] }
  workflow_dispatch: { inputs: { approve: { description: Id of held changes } } }
permissions: { contents: read, pull-requests: write }
concurrency: flyplan-${{ github.ref }}
jobs:
  fly:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: OWNER/flyplan@v1
        if: (github.base_ref || github.ref_name) == 'dev'
        with:
          branch: dev
          app: shop-staging
          fly-token: ${{ secrets.FLY_STAGING_TOKEN }}
      - uses: OWNER/flyplan@v1
        if: (github.base_ref || github.ref_name) == 'main'
        with:
          branch: main
          fly-token: ${{ secrets.FLY_API_TOKEN }}
