# Opens the ports of docker-compose.yml on every interface, for visitors who come through no proxy of yours:
#   docker compose -f docker-compose.yml -f deploy/compose-public.yml up -d
# It needs Compose 2.24.4 or later.

services:
  noughts:
    ports: !override ["${PORT:-7070}:7070"]
    environment:
      # Docker can relay a visitor from the gateway's address, so that address no longer stands for this machine.
      NOUGHTS_TRUSTED_PROXY: ${NOUGHTS_TRUSTED_PROXY:-}
      NOUGHTS_METRICS_FROM: ${NOUGHTS_METRICS_FROM:-}

  nginx:
    ports: !override ["${CLUSTER_PORT:-8080}:80"]
