# POSTGRES_PASSWORD=… docker compose up --build
# With HTTPS: FLOTILLA_DOMAIN=flotilla.example.org POSTGRES_PASSWORD=… docker compose --profile https up --build
services:
  flotilla:
    build: .
    restart: unless-stopped
    ports:
      - "127.0.0.1:3000:3000"
    environment:
      DATABASE_URL: postgres://flotilla@postgres/flotilla
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password}
      # A domain means that Caddy stands in front.
      AUTH_URL: ${AUTH_URL:-${FLOTILLA_DOMAIN:+https://${FLOTILLA_DOMAIN}}}
      FLOTILLA_PROXIES: ${FLOTILLA_PROXIES:-${FLOTILLA_DOMAIN:+1}}
      # A name with no value is passed on from the shell, or from a .env file beside this one.
      AUTH_SECRET:
      AUTH_GITHUB_ID:
      AUTH_GITHUB_SECRET:
      AUTH_GITHUB_URL:
      AUTH_GOOGLE_ID:
      AUTH_GOOGLE_SECRET:
      AUTH_GOOGLE_URL:
      FLOTILLA_PLACE_SECONDS:
      FLOTILLA_SHOT_SECONDS:
      FLOTILLA_RESERVE_SECONDS:
      FLOTILLA_ANYTIME_SECONDS:
      FLOTILLA_PUSH_ORIGIN:
      FLOTILLA_BOT_PAUSE_MS:
      FLOTILLA_BOT_DAILY_MATCHES:
      FLOTILLA_RATE_LIMITS:
      FLOTILLA_IDLE_REVIEWS:
      FLOTILLA_WORKERS:
      FLOTILLA_DAILY_BACKUPS:
      FLOTILLA_TIME_ZONE:
      FLOTILLA_LOG_LEVEL:
      FLOTILLA_METRICS_PORT:
      FLOTILLA_METRICS_HOST:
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

  caddy:
    image: caddy:2
    profiles: [https]
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
    environment:
      FLOTILLA_DOMAIN:
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    depends_on:
      - flotilla

volumes:
  flotilla:
  postgres:
  caddy:
