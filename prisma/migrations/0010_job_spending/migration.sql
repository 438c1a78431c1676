ALTER TABLE jobs
  ADD COLUMN spent_usd double precision NOT NULL DEFAULT 0,
  ADD COLUMN spent_tokens double precision NOT NULL DEFAULT 0,
  ADD COLUMN earlier_usd double precision NOT NULL DEFAULT 0,
  ADD COLUMN earlier_tokens double precision NOT NULL DEFAULT 0;
