on:
  pull_request:
  push: { branches: [main] }
  workflow_dispatch: { inputs: { approve: { description: Id of held changes } } }
permissions: { contents: read, pull-requests: write }
concurrency: flyplan-${{ github.ref }}
jobs:
  fly:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: OWNER/flyplan@v1
        id: flyplan
        with: { fly-token: '${{ secrets.FLY_API_TOKEN }}' }
        env:
          AWS_ACCESS_KEY_ID: ${{ secrets.STATE_ACCESS_KEY_ID }}
          AWS_SECRET_ACCESS_KEY: ${{ secrets.STATE_SECRET_ACCESS_KEY }}
          COCKROACH_API_KEY: ${{ secrets.COCKROACH_API_KEY }}
      - if: steps.flyplan.outputs.result == 'applied'
        run: echo "The cluster is $CLUSTER"
        env:
          CLUSTER: ${{ fromJSON(steps.flyplan.outputs.outputs).shop-cloud-db.cluster_id }}
