# docs/operation.md says how to start this. It needs REDIS_PASSWORD, CONVENE_TOKEN and GRAFANA_PASSWORD.
name: convene

x-convene: &convene
  build: { context: .., dockerfile: deploy/Dockerfile }
  restart: unless-stopped
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  depends_on:
    redis: { condition: service_healthy }

x-redis-url: &redis-url redis://:${REDIS_PASSWORD:?set it to letters and digits}@redis:6379

services:
  redis:
    image: redis:7.4-alpine
    restart: unless-stopped
    command:
      - --appendonly
      - "yes"
      - --save
      - ""
      - --maxmemory
      - ${REDIS_MAXMEMORY:-2gb}
      - --maxmemory-policy
      - noeviction
      - --requirepass
      - ${REDIS_PASSWORD}
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    volumes: [redis:/data]
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s

  coordinator:
    <<: *convene
    command: [coordinator, --config, /etc/convene/convene.yaml]
    environment:
      CONVENE_REDIS: *redis-url
      CONVENE_TOKEN: ${CONVENE_TOKEN:?set it to at least 16 characters}
    ports: ["127.0.0.1:9470:9470"]
    volumes:
      - ./convene.yaml:/etc/convene/convene.yaml:ro
      - ${DATA_FOLDER:-./data}:/data:ro
      - published:/published
    healthcheck:
      test: [CMD, node, -e, "fetch('http://127.0.0.1:9470/readyz').then((r) => process.exit(r.ok ? 0 : 1))"]

  worker:
    <<: *convene
    command: [worker]
    environment:
      CONVENE_REDIS: *redis-url
    deploy: { replicas: 2 }
    stop_grace_period: 2m
    healthcheck:
      test: [CMD, node, -e, "fetch('http://127.0.0.1:9471/readyz').then((r) => process.exit(r.ok ? 0 : 1))"]

  prometheus:
    image: prom/prometheus:v3.5.0
    restart: unless-stopped
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ./prometheus:/etc/prometheus:ro
      - prometheus:/prometheus

  grafana:
    image: grafana/grafana:12.1.0
    restart: unless-stopped
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?set it}
    ports: ["127.0.0.1:3000:3000"]
    volumes:
      - ./grafana/datasource.yaml:/etc/grafana/provisioning/datasources/convene.yaml:ro
      - ./grafana/provider.yaml:/etc/grafana/provisioning/dashboards/convene.yaml:ro
      - ./grafana/dashboard.json:/etc/grafana/dashboards/convene.json:ro
      - grafana:/var/lib/grafana

volumes:
  redis:
  published:
  prometheus:
  grafana:
