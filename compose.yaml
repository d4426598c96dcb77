services:
  tablekeeper:
    build: .
    environment:
      # Compose reads these from the environment or from .env. The database's path is the image's own.
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Set DISCORD_TOKEN in .env, as docs/hosting.md describes}
      TABLEKEEPER_DRAWING_PROCESSES: ${TABLEKEEPER_DRAWING_PROCESSES:-}
      TABLEKEEPER_LOG_LEVEL: ${TABLEKEEPER_LOG_LEVEL:-info}
      TABLEKEEPER_PRIVACY_URL: ${TABLEKEEPER_PRIVACY_URL:-}
      TABLEKEEPER_TERMS_URL: ${TABLEKEEPER_TERMS_URL:-}
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local

volumes:
  data:
