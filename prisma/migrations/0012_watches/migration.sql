CREATE TABLE watches (
  id text PRIMARY KEY,
  sequence integer NOT NULL DEFAULT 0,
  version integer NOT NULL,
  body text NOT NULL,
  config_file text,
  due_at timestamptz(3),
  decided_at timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
  job_id text,
  open_runs text[],
  follows boolean NOT NULL DEFAULT false
);

CREATE TABLE watched_items (
  watch_id text NOT NULL REFERENCES watches ON DELETE CASCADE ON UPDATE CASCADE,
  kind text NOT NULL,
  number integer NOT NULL,
  active boolean NOT NULL,
  url text,
  state text,
  body text NOT NULL,
  PRIMARY KEY (watch_id, kind, number)
);
CREATE INDEX watched_items_active_watch_id_idx ON watched_items (active, watch_id);

CREATE TABLE pull_runs (
  run_id text COLLATE "C" PRIMARY KEY REFERENCES runs ON DELETE CASCADE ON UPDATE CASCADE,
  watch_id text,
  kind text NOT NULL DEFAULT 'pull',
  number integer,
  is_old boolean NOT NULL DEFAULT false,
  FOREIGN KEY (watch_id, kind, number) REFERENCES watched_items ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX pull_runs_watch_id_idx ON pull_runs (watch_id);

-- The pull requests that were delivered before there were watches. A parent's row is dropped when it is read.
INSERT INTO pull_runs (run_id, is_old)
SELECT id, true FROM runs WHERE state = 'completed' AND summary LIKE '%"delivery":"http%';

-- The jobs of a watch have its id in place of a run's.
ALTER TABLE jobs DROP CONSTRAINT jobs_run_id_fkey;
