-- Format 2. It also holds kinds of game and move codes that release 1.0 does not know.

-- What a change does beyond format 1's columns; the change's checksum covers it. The game then has
-- `total` moves. An 'edited' or 'restored' event writes its moves over those after the first `kept`.
-- Notes are a line each: `notes_dropped` of them, after the first `notes_at`, give way to `notes`.
-- `start` is a FEN or 'normal', and NULL if it stays.
CREATE TABLE amendments (
  seq           INTEGER PRIMARY KEY REFERENCES change_events,
  total         INTEGER NOT NULL,
  unset         TEXT,
  notes_at      INTEGER NOT NULL,
  notes_dropped INTEGER NOT NULL,
  notes         TEXT,
  start         TEXT,
  inferred      INTEGER NOT NULL,
  sets_flaw     INTEGER NOT NULL,
  flaw          TEXT,
  rest          TEXT
);

-- The command behind each run of events. A long command has several runs, with one `change`.
CREATE TABLE commands (
  first_seq      INTEGER PRIMARY KEY,
  last_seq       INTEGER NOT NULL,
  change         INTEGER NOT NULL,
  command        TEXT NOT NULL,
  details        TEXT,
  time           INTEGER NOT NULL,
  parent         INTEGER NOT NULL,
  parent_version INTEGER NOT NULL,
  checksum       INTEGER NOT NULL
);
CREATE INDEX runs_of_changes ON commands (change);

CREATE TRIGGER amendments_stay BEFORE UPDATE ON amendments
BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
CREATE TRIGGER amendments_remain BEFORE DELETE ON amendments
BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
CREATE TRIGGER commands_stay BEFORE UPDATE ON commands
BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
CREATE TRIGGER commands_remain BEFORE DELETE ON commands
BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;

-- Derived: `facts` does all that `catalog` did.
DROP TABLE IF EXISTS catalog;
CREATE TABLE IF NOT EXISTS facts (key INTEGER PRIMARY KEY, data BLOB, checksum INTEGER);

-- The views keep their columns, and learn of the new events.
DROP VIEW IF EXISTS games;
DROP VIEW IF EXISTS tags;
DROP VIEW IF EXISTS moves;
DROP VIEW IF EXISTS live_runs;
DROP INDEX IF EXISTS cuts;

-- Lets the views find the later events that cut a game's moves, or write over them.
CREATE INDEX cuts ON change_events (game_id, version, kept, length)
WHERE type IN ('taken_back', 'edited', 'restored');

-- The moves of each event that no later event has cut off: `live` of them, after `kept` others.
CREATE VIEW live_runs (game_id, kept, live, digits, moves, version) AS
SELECT game_id, kept, min(length, coalesce(
         (SELECT min(coalesce(total, later.kept)) FROM change_events later LEFT JOIN amendments USING (seq)
          WHERE later.game_id = event.game_id AND later.version > event.version
            AND type IN ('taken_back', 'edited', 'restored')) - kept, length)),
       2 * length(moves) / length, moves, version
FROM (SELECT game_id, 0 AS kept, length, moves, 1 AS version FROM start_events
      UNION ALL
      SELECT game_id, kept, length, moves, version FROM change_events) event
WHERE (SELECT type FROM change_events last WHERE last.game_id = event.game_id
       ORDER BY version DESC LIMIT 1) IS NOT 'removed';

-- Move k of a run begins at hex digit k * digits: cut out the two bytes that hold it, then its digits.
CREATE VIEW moves (game_id, number, notation) AS
SELECT run.game_id, run.kept + high.n * 1024 + low.n + 1, notation
FROM live_runs run
CROSS JOIN start_events first ON first.game_id = run.game_id
CROSS JOIN origins ON origins.id = first.origin
CROSS JOIN numbers high ON high.n < (live + 1023) / 1024
CROSS JOIN numbers low ON low.n < live - high.n * 1024
CROSS JOIN move_names ON move_names.game = origins.game AND code = substr('0' || substr(
  hex(substr(run.moves, (high.n * 1024 + low.n) * digits / 2 + 1, 2)), low.n * digits % 2 + 1, digits), -4)
WHERE NOT EXISTS (
  SELECT 1 FROM change_events later
  WHERE later.game_id = run.game_id AND later.version > run.version
    AND type IN ('taken_back', 'edited', 'restored')
    AND run.kept + high.n * 1024 + low.n BETWEEN later.kept AND later.kept + later.length - 1);

CREATE VIEW tags (game_id, key, value) AS
SELECT game_id, key, value FROM tag_history tag
WHERE (SELECT type FROM change_events last WHERE last.game_id = tag.game_id
       ORDER BY version DESC LIMIT 1) IS NOT 'removed'
  AND NOT EXISTS (
  SELECT 1 FROM change_events later LEFT JOIN amendments USING (seq)
  WHERE later.game_id = tag.game_id AND later.version > tag.version AND
        instr(lower(char(10) || coalesce(tag_keys, '') || coalesce(unset, '')),
              lower(char(10) || tag.key || char(10))));

CREATE VIEW games (id, game, version, moves, start, inferred, flaw, file, line) AS
SELECT first.game_id, game, coalesce(last.version, 1),
       coalesce((SELECT total FROM amendments WHERE seq = last.seq), last.kept + last.length, first.length),
       iif(begun.seq IS NULL, first.start, nullif(begun.start, 'normal')),
       coalesce(begun.inferred, first.inferred),
       nullif(coalesce((SELECT coalesce(flaw, '') FROM change_events LEFT JOIN amendments USING (seq)
                        WHERE game_id = first.game_id AND (sets_flaw OR type IN ('played', 'taken_back'))
                        ORDER BY version DESC LIMIT 1), first.flaw), ''),
       file, nullif(line, 0)
FROM start_events first
JOIN origins ON origins.id = origin
LEFT JOIN change_events last ON last.game_id = first.game_id
  AND last.version = (SELECT max(version) FROM change_events WHERE game_id = first.game_id)
LEFT JOIN amendments begun ON begun.seq = (
  SELECT max(seq) FROM change_events JOIN amendments USING (seq)
  WHERE game_id = first.game_id AND start IS NOT NULL)
WHERE last.type IS NOT 'removed';
