CREATE TABLE attestation_keys (
  number integer PRIMARY KEY,
  id text NOT NULL,
  public_key text NOT NULL,
  private_key text,
  created_at timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE attestations (
  run_id text COLLATE "C" PRIMARY KEY REFERENCES runs ON DELETE CASCADE ON UPDATE CASCADE,
  envelope text NOT NULL
);
