version: 1

# Three nodes, each on a volume of its own. They are created together and restarted one at a time.
#
# After the first apply, start the cluster once:
#   fly ssh console -a roach -C "cockroach init --insecure"
#
# --insecure leaves it open to everything in the organization's private network. Add certificates before real use.
apps:
  roach:
    image: cockroachdb/cockroach:v25.2.0
    ips: []
    volumes:
      store: { size_gb: 20 }
    rollout: { settle: 30s }
    machines:
      iad: &node
        region: iad
        guest: { cpu_kind: performance, cpus: 2, memory_mb: 8192 }
        mounts: [{ volume: store, path: /data }]
        init:
          exec:
            - /bin/sh
            - -c
            - >-
              exec /cockroach/cockroach start --insecure --store=/data/store
              --locality=region=$FLY_REGION
              --advertise-addr=$FLY_MACHINE_ID.vm.$FLY_APP_NAME.internal
              --join=iad.$FLY_APP_NAME.internal,ord.$FLY_APP_NAME.internal,dfw.$FLY_APP_NAME.internal
        restart: { policy: always }
        stop_config: { signal: SIGTERM, timeout: 2m }
        checks:
          alive: { type: http, port: 8080, path: /health, interval: 10s, timeout: 5s }
      ord: { <<: *node, region: ord }
      dfw: { <<: *node, region: dfw }
