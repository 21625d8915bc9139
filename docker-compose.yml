# One container with SQLite, on port 7070:
#   docker compose up -d
# PostgreSQL, two nodes and nginx, on port 8080:
#   docker compose --profile cluster up -d nginx
# Naming nginx leaves out the single container, which would otherwise run beside the cluster with games of its own.
# Both ports are for this machine only. deploy/compose-public.yml opens them to the network.

x-server: &server
  build:
    context: .
    args: { COMMIT: "${COMMIT:-unknown}" }
  restart: unless-stopped
  # Time to finish writes and close sockets, even if the database is slow.
  stop_grace_period: 30s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-node: &node
  <<: *server
  profiles: [cluster]
  environment:
    NOUGHTS_DATABASE: postgres://noughts:${POSTGRES_PASSWORD:-noughts}@postgres/noughts
    NOUGHTS_PUBLIC_URL: ${NOUGHTS_PUBLIC_URL:-}
    NOUGHTS_TRUSTED_PROXY: 10.70.70.10
    NOUGHTS_METRICS_FROM: ${NOUGHTS_METRICS_FROM:-}
  depends_on:
    postgres: { condition: service_healthy }

services:
  noughts:
    <<: *server
    ports: ["127.0.0.1:${PORT:-7070}:7070"]
    networks: [single]
    volumes: ["data:/data"]
    environment:
      NOUGHTS_PUBLIC_URL: ${NOUGHTS_PUBLIC_URL:-}
      # A proxy or a scraper on this machine reaches the container from the network's gateway.
      NOUGHTS_TRUSTED_PROXY: ${NOUGHTS_TRUSTED_PROXY:-10.70.71.1}
      NOUGHTS_METRICS_FROM: ${NOUGHTS_METRICS_FROM:-127.0.0.1,10.70.71.1}

  postgres:
    image: postgres:15
    profiles: [cluster]
    restart: unless-stopped
    networks: [cluster]
    volumes: ["postgres:/var/lib/postgresql/data"]
    environment:
      POSTGRES_USER: noughts
      # No port is published. The password also goes into a URL above, so keep to letters and digits.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-noughts}
    healthcheck:
      # Over TCP, because the image's first-run server answers only on its Unix socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=noughts]
      interval: 2s
      retries: 30

  # The addresses are fixed because nginx looks a name up only once, and a new container may get another address.
  node1:
    <<: *node
    networks:
      cluster: { ipv4_address: 10.70.70.11 }

  node2:
    <<: *node
    networks:
      cluster: { ipv4_address: 10.70.70.12 }

  nginx:
    image: nginx:stable-alpine
    profiles: [cluster]
    restart: unless-stopped
    ports: ["127.0.0.1:${CLUSTER_PORT:-8080}:80"]
    networks:
      cluster: { ipv4_address: 10.70.70.10 }
    volumes:
      - ./deploy/nginx-compose.conf:/etc/nginx/nginx.conf:ro
      - ./deploy/nginx-main.conf:/etc/nginx/nginx-main.conf:ro
      - ./deploy/nginx-cluster.conf:/etc/nginx/nginx-cluster.conf:ro
      - ./deploy/noughts-proxy.conf:/etc/nginx/noughts-proxy.conf:ro
    depends_on:
      node1: { condition: service_healthy }
      node2: { condition: service_healthy }

networks:
  single:
    ipam:
      config:
        - { subnet: 10.70.71.0/24, gateway: 10.70.71.1 }
  cluster:
    ipam:
      config:
        # Docker hands out only the upper half, so PostgreSQL can't take a fixed address.
        - { subnet: 10.70.70.0/24, ip_range: 10.70.70.128/25 }

volumes:
  data:
  postgres:
