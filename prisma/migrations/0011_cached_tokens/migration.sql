ALTER TABLE jobs
  ADD COLUMN spent_cached_tokens double precision NOT NULL DEFAULT 0,
  ADD COLUMN earlier_cached_tokens double precision NOT NULL DEFAULT 0;
