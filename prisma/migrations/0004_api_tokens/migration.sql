CREATE TABLE api_tokens (
  id text PRIMARY KEY,
  hash text NOT NULL,
  name text NOT NULL,
  scopes text[],
  created_at timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
  created_by text NOT NULL,
  expires_at timestamptz(3)
);

CREATE UNIQUE INDEX api_tokens_hash_key ON api_tokens (hash);
