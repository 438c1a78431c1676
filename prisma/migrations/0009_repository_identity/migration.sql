-- Keys and hashes stay as they are, since coordinators of the previous version go on reading and writing them.
-- Those leave this column empty, and newer ones fill it in: that takes the run's state, and for a path the disk.
ALTER TABLE run_keys ADD COLUMN input_key text;
CREATE INDEX run_keys_input_key_idx ON run_keys (input_key);

CREATE TABLE repo_spellings (
  repo_hash text COLLATE "C" PRIMARY KEY,
  identity text NOT NULL
);
CREATE INDEX repo_spellings_identity_idx ON repo_spellings (identity);
