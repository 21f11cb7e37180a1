on:
  pull_request:
  workflow_dispatch: { inputs: { approve: { description: Id of held changes } } }
permissions: { contents: read, pull-requests: write }
jobs:
  plan:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: OWNER/flyplan@v1
        with:
          mode: plan
          fly-token: ${{ secrets.FLY_API_TOKEN }}
  deploy:
    if: github.event_name == 'workflow_dispatch' && github.ref_name == 'main'
    runs-on: ubuntu-latest
    concurrency: flyplan-production
    environment:
      name: production
      url: ${{ steps.fly.outputs.url }}
    steps:
      - uses: actions/checkout@v6
      - uses: OWNER/flyplan@v1
        id: fly
        with:
          mode: apply
          fly-token: ${{ secrets.FLY_API_TOKEN }}
