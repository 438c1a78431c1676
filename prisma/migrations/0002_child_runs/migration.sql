ALTER TABLE runs ADD COLUMN parent_id text COLLATE "C";
CREATE INDEX runs_parent_id_position_idx ON runs (parent_id, position);
