# In this folder: docker compose up -d --build
# Alone, that serves http://localhost:8080. With .env.example copied to .env, it serves your domain with TLS.

x-service: &service
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: "5" }

services:
  gemrace:
    <<: *service
    extends:
      file: compose.access.yaml
      service: ${COMPOSE_PROFILES:-alone}
    build:
      context: ..
      dockerfile: deploy/Dockerfile
      args:
        BASE: ${GEMRACE_BASE:-debian:12-slim}
    volumes: ["data:/data"]
    # Live games are saved before the server exits.
    stop_grace_period: 30s
    ulimits:
      nofile: 524288
    environment:
      GEMRACE_HOST: "::"
      # Only Caddy can have these addresses, so they are trusted however its profile is chosen.
      GEMRACE_TRUSTED_PROXIES: "${GEMRACE_NETWORK:-172.29.80}.2,${GEMRACE_NETWORK6:-fd6e:7a3c:91d4}::2,\
        ${GEMRACE_TRUSTED_PROXIES:-}"
      # An empty setting keeps the server's default.
      GEMRACE_ALLOWED_ORIGINS: ${GEMRACE_ALLOWED_ORIGINS:-}
      GEMRACE_BACKUP_HOURS: ${GEMRACE_BACKUP_HOURS:-24}
      GEMRACE_BACKUP_KEEP: ${GEMRACE_BACKUP_KEEP:-}
      GEMRACE_KEEP_EVENTS_DAYS: ${GEMRACE_KEEP_EVENTS_DAYS:-}
      GEMRACE_KEEP_PRACTICE_DAYS: ${GEMRACE_KEEP_PRACTICE_DAYS:-}
      GEMRACE_LOG_FORMAT: ${GEMRACE_LOG_FORMAT:-}
      GEMRACE_MAX_CONNECTIONS: ${GEMRACE_MAX_CONNECTIONS:-}

  caddy:
    <<: *service
    profiles: [tls]
    image: caddy:2
    cap_add: [NET_BIND_SERVICE]
    ports: ["80:80", "443:443"]
    environment:
      GEMRACE_DOMAIN: ${GEMRACE_DOMAIN:-localhost}
      GEMRACE_UPSTREAM: gemrace:8080
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy-data:/data
      - caddy-config:/config
    networks:
      default:
        ipv4_address: ${GEMRACE_NETWORK:-172.29.80}.2
        ipv6_address: ${GEMRACE_NETWORK6:-fd6e:7a3c:91d4}::2

networks:
  default:
    # Without it, Docker's proxy would pass on every IPv6 visitor under the gateway's one address.
    enable_ipv6: true
    ipam:
      # Caddy's addresses are outside ip_range, so no other container is ever given them.
      config:
        - subnet: ${GEMRACE_NETWORK:-172.29.80}.0/24
          gateway: ${GEMRACE_NETWORK:-172.29.80}.1
          ip_range: ${GEMRACE_NETWORK:-172.29.80}.128/25
        - subnet: ${GEMRACE_NETWORK6:-fd6e:7a3c:91d4}::/64
          gateway: ${GEMRACE_NETWORK6:-fd6e:7a3c:91d4}::1
          ip_range: ${GEMRACE_NETWORK6:-fd6e:7a3c:91d4}::1:0/112

volumes:
  # Named outright, so that the scores are found wherever the checkout is.
  data:
    name: gemrace-data
  caddy-data:
  caddy-config:
