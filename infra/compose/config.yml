# The operator's file for docker-compose.yml: see docs/configuration.md. After a change: docker compose restart coordinator

agents:
  default: { use: pi, model: anthropic/claude-opus-5-5 }

# The container is the boundary. Docker's default profile does not let bubblewrap work inside it.
sandbox: 'off'

# Only these are taken, for example: [{ match: 'https://github.com/shop/*' }]
repos: []
