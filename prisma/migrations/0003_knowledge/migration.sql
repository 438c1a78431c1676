CREATE TABLE knowledge (
  repo text NOT NULL,
  id text NOT NULL,
  revision integer NOT NULL,
  kind text,
  text text,
  words tsvector,
  run_id text,
  kept_here boolean NOT NULL DEFAULT false,
  PRIMARY KEY (repo, id)
);

CREATE TABLE knowledge_syncs (
  url text PRIMARY KEY,
  at timestamptz(3) NOT NULL,
  error text
);
