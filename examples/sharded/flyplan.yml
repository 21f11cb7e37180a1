version: 1
apps:
  shop-api: { config: apps/fly.toml, image: ghcr.io/acme/api:1.0.0 }
  shop-web: { config: apps/fly.toml, image: ghcr.io/acme/web:1.0.0, needs: [shop-api] }
  shop-docs: { config: apps/fly.toml, image: ghcr.io/acme/docs:1.0.0 }
