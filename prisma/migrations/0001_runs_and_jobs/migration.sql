CREATE TABLE runs (
  -- In this collation the index also finds a run by the start of its id.
  id text COLLATE "C" PRIMARY KEY,
  position bigserial NOT NULL,
  sequence integer NOT NULL,
  state text NOT NULL,
  body text NOT NULL,
  summary text NOT NULL,
  config_file text,
  wake_at timestamptz(3)
);
CREATE UNIQUE INDEX runs_position_key ON runs (position);
CREATE INDEX runs_state_position_idx ON runs (state, position);
CREATE INDEX runs_wake_at_idx ON runs (wake_at);

CREATE TABLE run_keys (
  key text PRIMARY KEY,
  run_id text COLLATE "C" NOT NULL REFERENCES runs ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE events (
  position bigserial PRIMARY KEY,
  run_id text COLLATE "C" NOT NULL REFERENCES runs ON DELETE CASCADE ON UPDATE CASCADE,
  sequence integer NOT NULL,
  body text NOT NULL
);
CREATE UNIQUE INDEX events_run_id_sequence_key ON events (run_id, sequence);

CREATE TABLE outbox (
  position bigint PRIMARY KEY REFERENCES events ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE jobs (
  id text PRIMARY KEY,
  run_id text COLLATE "C" NOT NULL REFERENCES runs ON DELETE CASCADE ON UPDATE CASCADE,
  queue text NOT NULL,
  kind text NOT NULL,
  input text NOT NULL,
  issue integer NOT NULL DEFAULT 1,
  issued_at timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
  lease_ms integer NOT NULL,
  attempt text,
  boot text,
  lease_until timestamptz(3),
  losses integer NOT NULL DEFAULT 0,
  deadline timestamptz(3),
  answer text
);

CREATE TABLE traces (
  position bigserial PRIMARY KEY,
  id text NOT NULL,
  run_id text NOT NULL,
  body text NOT NULL,
  detail text,
  stored_at timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE UNIQUE INDEX traces_id_key ON traces (id);
CREATE INDEX traces_run_id_position_idx ON traces (run_id, position);
CREATE INDEX traces_stored_at_idx ON traces (stored_at);

-- Positions are handed out in order but committed in any order, so a reader that went by position alone could pass a row
-- that is about to appear. Writers share a lock from before they take positions until they commit. A reader takes that lock
-- alone, for an instant, and so learns a position up to which nothing more will appear.
CREATE FUNCTION hold_positions() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM pg_advisory_xact_lock_shared(TG_RELID::bigint);
  RETURN NULL;
END $$;

CREATE FUNCTION settled_position(log regclass) RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE
  settled bigint;
BEGIN
  PERFORM pg_advisory_xact_lock(log::oid::bigint);
  EXECUTE format('SELECT coalesce(max(position), 0) FROM %s', log) INTO settled;
  RETURN settled;
END $$;

CREATE TRIGGER hold_positions BEFORE INSERT ON events FOR EACH STATEMENT EXECUTE FUNCTION hold_positions();
CREATE TRIGGER hold_positions BEFORE INSERT ON traces FOR EACH STATEMENT EXECUTE FUNCTION hold_positions();
