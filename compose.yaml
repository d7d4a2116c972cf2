# Two servers on PostgreSQL, behind Caddy, which gets the HTTPS certificate by itself:
#   DOMAIN=cards.example.org POSTGRES_PASSWORD=letters-and-digits docker compose up -d
services:
  table:
    build: .
    restart: unless-stopped
    deploy:
      replicas: 2
    environment:
      PRESIDENT_DATABASE: postgresql://president@database/president
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password}
      PRESIDENT_PUBLIC_URL: https://${DOMAIN:?name your domain}/
      # The servers publish no port, so only the containers here can reach them.
      PRESIDENT_TRUST_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: president
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U president
      interval: 5s

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    configs:
      - source: caddy
        target: /etc/caddy/Caddyfile
    volumes:
      - certificates:/data

configs:
  caddy:
    content: |
      ${DOMAIN} {
        reverse_proxy {
          dynamic a table 8000
          lb_try_duration 5s
        }
      }

volumes:
  database:
  certificates:
