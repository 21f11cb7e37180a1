version: 1
tools: { flyctl: 0.4.87 }

apps:
  shop:
    config: fly.toml
    # Checked through the tunnel after each rollout. If it fails, the previous release is restored.
    verify: [http://shop.internal:8080/]

# Stays open for the later steps of the job.
tunnel:
  forwards: { 15432: shop-db.internal:5432 }
