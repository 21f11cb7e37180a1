services:
  hub:
    image: henrygd/beszel:0.12.1
    environment:
      # Coolify generates a domain, and sends it to port 8090.
      - SERVICE_FQDN_HUB_8090
    volumes:
      - hub-data:/beszel_data
  agent:
    image: henrygd/beszel-agent:0.12.1
    environment:
      LISTEN: 45876
      KEY: ${KEY}
    volumes:
      - /var/run/docker.sock:/var/run/docker.sock:ro

volumes:
  hub-data:
