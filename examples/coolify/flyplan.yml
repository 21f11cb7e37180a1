version: 1

coolify:
  monitor:
    compose: monitor/compose.yml
    server: localhost
    project: shop
    environment: production
    description: Watches the servers
    secrets: [KEY]
