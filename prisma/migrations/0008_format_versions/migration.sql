ALTER TABLE runs ADD COLUMN version integer NOT NULL DEFAULT 1;
ALTER TABLE jobs ADD COLUMN version integer NOT NULL DEFAULT 1;

-- A coordinator of version 1 knows no versions, and would write a newer run back without its new fields.
-- It writes with INSERT ... ON CONFLICT, and takes an error for an outage, so the work passes to a newer coordinator.
CREATE FUNCTION refuse_older_run() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF EXISTS (SELECT FROM runs WHERE id = NEW.id AND version > NEW.version) THEN
    RAISE EXCEPTION 'Run % was written by a newer Slipway, so this coordinator may not change it.', NEW.id;
  END IF;
  RETURN NEW;
END $$;

CREATE TRIGGER refuse_older_run BEFORE INSERT ON runs FOR EACH ROW EXECUTE FUNCTION refuse_older_run();
