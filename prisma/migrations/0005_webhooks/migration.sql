CREATE TABLE webhook_cursor (position bigint PRIMARY KEY);

-- What happened before there were webhooks is not sent.
INSERT INTO webhook_cursor SELECT coalesce(max(position), 0) FROM events;

CREATE TABLE webhook_lanes (
  url text NOT NULL,
  run_id text NOT NULL,
  config_file text,
  sent integer NOT NULL,
  wanted integer NOT NULL,
  due_at timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
  claim text,
  failures integer NOT NULL DEFAULT 0,
  error text,
  PRIMARY KEY (url, run_id)
);

CREATE INDEX webhook_lanes_url_due_at_idx ON webhook_lanes (url, due_at);
