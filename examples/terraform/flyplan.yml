# CockroachDB beside Fly, two ways: a node of your own for staging, and a managed cluster for production.
tools:
  opentofu: '~> 1.11'

apps:
  shop-staging-db:
    # With no address it is reachable only on Fly's private network, at shop-staging-db.internal:26257.
    ips: []
    volumes:
      data: { size_gb: 10 }
    machines:
      node:
        region: iad
        image: cockroachdb/cockroach:v25.2.2
        guest: { cpu_kind: shared, cpus: 2, memory_mb: 4096 }
        mounts: [{ volume: data, path: /data }]
        # --insecure lets anything in the organization's network connect without a password.
        init:
          exec: [/cockroach/cockroach, start-single-node, --insecure, --store=/data/store, '--listen-addr=[::]:26257']

terraform:
  shop-cloud-db:
    dir: cloud
    tool: opentofu
    providers:
      cockroachdb/cockroach: '~> 1.10'
    vars: { name: shop }
    secrets: [COCKROACH_API_KEY]
