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
      - name: Record the release in the private database
        if: steps.flyplan.outputs.result == 'applied'
        env:
          PGPASSWORD: ${{ secrets.DATABASE_PASSWORD }}
        run: |
          psql -h 127.0.0.1 -p 15432 -U postgres -v ON_ERROR_STOP=1 -v sha="$GITHUB_SHA" <<'SQL'
          create table if not exists releases (sha text, at timestamptz default now());
          insert into releases (sha) values (:'sha');
          SQL
