on:
  workflow_dispatch: { inputs: { to: { description: Version (optional) } } }
permissions: { contents: read, actions: read }
jobs:
  rollback:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: OWNER/flyplan@v1
        with: { mode: rollback, to: '${{ inputs.to }}', fly-token: '${{ secrets.FLY_API_TOKEN }}' }
