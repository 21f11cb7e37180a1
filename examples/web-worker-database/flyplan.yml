version: 1

apps:
  shop:
    config: fly.toml
    needs: [shop-db]
    scale: { web: { iad: 2, fra: 1 }, worker: 1 }
    ips: [shared_v4, v6]
    certificates: [shop.example.com]
    # postgres://postgres:PASSWORD@shop-db.internal:5432/postgres
    secrets: [DATABASE_URL]

  # Reached as shop-db.internal, so it needs no address and no service.
  shop-db:
    secrets: [POSTGRES_PASSWORD]
    volumes:
      data: { size_gb: 10, snapshot_retention: 14 }
    machines:
      primary:
        region: iad
        image: postgres:17
        guest: { cpu_kind: shared, cpus: 2, memory_mb: 1024 }
        env: { PGDATA: /data/postgres }
        mounts: [{ volume: data, path: /data }]
        checks:
          postgres: { type: tcp, port: 5432, interval: 10s, timeout: 2s }
