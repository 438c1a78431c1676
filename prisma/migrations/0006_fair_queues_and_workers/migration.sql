-- Every new column may be left out, so a coordinator of the previous version goes on working.
ALTER TABLE runs ADD COLUMN changed_at timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP;

ALTER TABLE jobs
  ADD COLUMN position bigserial NOT NULL,
  ADD COLUMN family text,
  ADD COLUMN withheld boolean NOT NULL DEFAULT false,
  ADD COLUMN queued_at timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
  ADD COLUMN claimed_at timestamptz(3),
  ADD COLUMN worker text;
CREATE INDEX jobs_family_queue_idx ON jobs (family, queue);

CREATE TABLE workers (
  id text NOT NULL,
  queue text NOT NULL,
  host text NOT NULL,
  boot text,
  slots integer NOT NULL,
  draining boolean NOT NULL,
  joined_at timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
  seen_at timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
  PRIMARY KEY (id, queue)
);
