# Where the server's own port is published. A profile cannot take a port away, so compose.yaml extends the
# entry that COMPOSE_PROFILES names.

services:
  alone:
    ports: ["${GEMRACE_PUBLISH:-127.0.0.1:8080}:8080"]

  tls:
    ports: []
