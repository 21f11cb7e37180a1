version: 1
org: acme

# One fly.toml serves both stages. Production follows only if staging came up.
apps:
  api-staging: &api
    config: apps/api/fly.toml
    build: { context: ., dockerfile: apps/api/Dockerfile, watch: [apps/api, packages] }
    env: { STAGE: staging }
    scale: { app: 1 }
    ips: [flycast]
    secrets: [{ STRIPE_KEY: STAGING_STRIPE_KEY }]

  web-staging: &web
    config: apps/web/fly.toml
    build: { context: ., dockerfile: apps/web/Dockerfile, watch: [apps/web, packages] }
    env: { STAGE: staging, API_URL: http://api-staging.flycast }
    needs: [api-staging]
    scale: { app: 1 }

  api-production:
    <<: *api
    env: { STAGE: production }
    needs: [web-staging]
    scale: { app: 2 }
    secrets: [{ STRIPE_KEY: PRODUCTION_STRIPE_KEY }]

  web-production:
    <<: *web
    env: { STAGE: production, API_URL: http://api-production.flycast }
    needs: [api-production]
    scale: { app: { ams: 2, iad: 2 } }
    certificates: [www.example.com]
