CREATE TABLE sessions (
  hash text PRIMARY KEY,
  token_id text REFERENCES api_tokens ON DELETE CASCADE ON UPDATE CASCADE,
  expires_at timestamptz(3) NOT NULL
);
CREATE INDEX sessions_expires_at_idx ON sessions (expires_at);

-- A coordinator of the previous version leaves it out, and the next write of the run fills it in.
ALTER TABLE runs ADD COLUMN repo_hash text COLLATE "C";
-- By a pattern, since the JSON functions refuse a document that spells out NUL anywhere. A summary begins with `id` and `repo`.
UPDATE runs SET repo_hash = left(encode(sha256(convert_to(substring(summary FROM '"repo":("(?:[^"\\]|\\.)*")'), 'UTF8')), 'hex'), 16);

CREATE INDEX runs_parent_id_state_position_idx ON runs (parent_id, state, position);
CREATE INDEX runs_repo_hash_parent_id_state_position_idx ON runs (repo_hash, parent_id, state, position);
