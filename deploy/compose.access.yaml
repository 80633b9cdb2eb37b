# How players reach the server. A profile cannot take a published port away, so compose.yaml extends the
# entry that COMPOSE_PROFILES names.

services:
  alone:
    ports: ["${GEMRACE_PUBLISH:-127.0.0.1:8080}:8080"]
    environment:
      GEMRACE_TRUSTED_PROXIES: ${GEMRACE_TRUSTED_PROXIES:-}

  tls:
    environment:
      GEMRACE_TRUSTED_PROXIES: ${GEMRACE_NETWORK:-172.29.80}.2
