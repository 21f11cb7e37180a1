# This workflow has been checked with actionlint, and has never run on github.com.
name: live
on:
  workflow_dispatch:
    inputs:
      slow: { description: Also wait up to ten minutes for an autostop, type: boolean }
permissions: { contents: read }
jobs:
  live:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with: { node-version: 20 }
      - run: npm ci
      - run: npm run test:live
        env:
          FLY_API_TOKEN: ${{ secrets.FLY_API_TOKEN }}
          FLYPLAN_LIVE_READ_ONLY_TOKEN: ${{ secrets.FLY_READ_ONLY_TOKEN }}
          FLYPLAN_LIVE_SLOW: ${{ inputs.slow && '1' || '' }}
