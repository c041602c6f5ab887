# POSTGRES_PASSWORD=letters-and-digits docker compose up
services:
  flotilla:
    build: .
    restart: unless-stopped
    ports:
      - "127.0.0.1:3000:3000"
    environment:
      DATABASE_URL: postgres://flotilla:${POSTGRES_PASSWORD:?choose a password}@postgres/flotilla
      AUTH_URL: ${AUTH_URL:-}
      FLOTILLA_PROXIES: ${FLOTILLA_PROXIES:-}
    volumes:
      - flotilla:/app/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: flotilla
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "flotilla"]
      interval: 2s
      retries: 30

volumes:
  flotilla:
  postgres:
