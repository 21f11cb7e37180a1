# This workflow has been checked with actionlint, and has never run on github.com.
name: ci
on:
  pull_request:
  push: { branches: [main] }
permissions: { contents: read }
jobs:
  # The tests that need the vendors' API descriptions are skipped here, since those are not in the repository.
  linux:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with: { fetch-depth: 0 }
      - uses: actions/setup-node@v6
        with: { node-version: 20 }
      - uses: mamba-org/setup-micromamba@v2
      - run: npm cit
      - run: npm run test:long
      - run: npm run lint
      - run: .ci/install
      - run: sudo env "PATH=$PATH" npm run test:real
      - name: dist/ matches the source
        run: npm run bundle && test -z "$(git status --porcelain -- dist)"

  demo:
    strategy:
      fail-fast: false
      matrix: { os: [macos-latest, windows-latest] }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with: { node-version: 20 }
      - run: node dist/cli.js demo
