/** A compose file with everything that Coolify does not give back as it was sent. */
export const TRICKY = `# Shared settings
x-logging: &logging
  options: { max-size: 10m }
x-common: &common
  stop_signal: SIGQUIT # the usual one

services:
  web:
    <<: *common
    image: 'nginx:1.27'
    logging: *logging
    environment:
      - MODE=a=b
      - LOG=\${LEVEL:-info}
      - PW=\${SERVICE_PASSWORD_WEB}
    healthcheck:
      test: >
        wget --quiet
        http://localhost
    volumes:
      - data:/data
      - type: bind
        source: ./site.conf
        target: /etc/site.conf
        content: |
          server {
            listen 80;
          }
      - type: bind
        source: ./robots.txt
        target: /srv/robots.txt
        read_only: true
        content: 'Disallow: /'
  worker:
    <<: *common
    stop_signal: SIGTERM
    image: worker:1
    logging: *logging
    entrypoint: []
    command: |
      echo "starting: #1"
      exec worker
    environment:
      PYTHON: 3.10
      UMASK: 0022
      SINCE: 2024-01-15
      LIMIT: 1_000
      PORT: 80
      DEBUG: false
      GREETING: grüß 🌍
      PASSED:
  migrate:
    image: worker:1
    restart: 'no'

volumes:
  data:
`
