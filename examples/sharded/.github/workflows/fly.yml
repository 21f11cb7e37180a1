# One job plans everything and comments. On merge, each family of units is applied by a job of its own.
on:
  pull_request:
  push: { branches: [main] }
  workflow_dispatch: { inputs: { approve: { description: Id of held changes } } }
permissions: { contents: read, pull-requests: write }
concurrency: flyplan-${{ github.ref }}
jobs:
  plan:
    runs-on: ubuntu-latest
    outputs:
      matrix: ${{ steps.flyplan.outputs.matrix }}
    steps:
      - uses: actions/checkout@v6
      - uses: OWNER/flyplan@v1
        id: flyplan
        with: { mode: plan, fly-token: '${{ secrets.FLY_API_TOKEN }}' }
  apply:
    needs: plan
    # One unit that cannot be planned does not keep the others from deploying.
    if: ${{ !cancelled() && github.event_name != 'pull_request' && needs.plan.outputs.matrix != '[]' }}
    strategy:
      fail-fast: false
      matrix:
        only: ${{ fromJSON(needs.plan.outputs.matrix) }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: OWNER/flyplan@v1
        with:
          only: ${{ matrix.only }}
          id: ${{ matrix.only }}
          fly-token: ${{ secrets.FLY_API_TOKEN }}
