# Slipway's configuration on this machine. It names variables and files, and holds no secret.

# With no agent here, a provider's API key selects the bundled Pi; else a signed-in {{programs_with_sign_in}} is used.
# A role falls back to `default`.
# Roles: planner, plan-reviewer, coder, fixer, reviewer, adjudicator, verifier, scout, documenter.
agents:
  # default: { use: pi, model: provider/model, thinking: medium }
  # reviewer: { use: claude, model: opus }

# auto: confine agents and tests with bubblewrap, and warn if there is none. Or: required, off.
sandbox: auto

limits:
  # budget_usd: 10
  # review_rounds: 3
  # agent_timeout_s: 1800

# Variables and folders that a repository's agents and tests need.
repos:
  # - { match: 'https://git.example.com/shop/*', pass_env: [NPM_TOKEN], mounts: [/opt/sdk] }
