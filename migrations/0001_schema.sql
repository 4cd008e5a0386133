-- The events, which are the truth, and the derived data beside them. docs/storage.md explains.

-- What games that arrived together have in common. `file` is NULL for a game begun by hand.
CREATE TABLE origins (
  id       INTEGER PRIMARY KEY,
  game     TEXT NOT NULL,
  file     TEXT,
  time     INTEGER NOT NULL,
  tag_keys TEXT,
  checksum INTEGER NOT NULL
);

-- Version 1 of each game. `start` is a FEN, or NULL for the normal start. `moves` packs `length`
-- codes of three or four hex digits. Tags and notes are a line each.
CREATE TABLE start_events (
  game_id    INTEGER PRIMARY KEY,
  seq        INTEGER NOT NULL,
  origin     INTEGER NOT NULL REFERENCES origins,
  line       INTEGER NOT NULL,
  start      TEXT,
  inferred   INTEGER NOT NULL,
  length     INTEGER NOT NULL,
  moves      BLOB,
  tag_values TEXT,
  notes      TEXT,
  flaw       TEXT,
  rest       TEXT,
  checksum   INTEGER NOT NULL
);

-- Every later version. An event keeps the first `kept` moves of its game, and adds its own.
CREATE TABLE change_events (
  seq        INTEGER PRIMARY KEY,
  game_id    INTEGER NOT NULL REFERENCES start_events,
  version    INTEGER NOT NULL,
  type       TEXT NOT NULL,
  time       INTEGER NOT NULL,
  kept       INTEGER NOT NULL,
  length     INTEGER NOT NULL,
  moves      BLOB,
  tag_keys   TEXT,
  tag_values TEXT,
  checksum   INTEGER NOT NULL,
  UNIQUE (game_id, version)
);

-- Lets the views find what later events have cut from a game.
CREATE INDEX cuts ON change_events (game_id, version, kept) WHERE type IN ('taken_back', 'removed');

CREATE TRIGGER origins_stay BEFORE UPDATE ON origins
BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
CREATE TRIGGER origins_remain BEFORE DELETE ON origins
BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
CREATE TRIGGER start_events_stay BEFORE UPDATE ON start_events
BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
CREATE TRIGGER start_events_remain BEFORE DELETE ON start_events
BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
CREATE TRIGGER change_events_stay BEFORE UPDATE ON change_events
BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
CREATE TRIGGER change_events_remain BEFORE DELETE ON change_events
BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;

-- Derived data. Any of it can be deleted, and `boardlog rebuild` makes it again.
CREATE TABLE ledger (key INTEGER PRIMARY KEY, data BLOB, checksum INTEGER);
CREATE TABLE heads (key INTEGER PRIMARY KEY, data BLOB, checksum INTEGER);
CREATE TABLE checkpoints (key INTEGER PRIMARY KEY, data BLOB, checksum INTEGER);
CREATE TABLE snapshots (key INTEGER PRIMARY KEY, data BLOB, checksum INTEGER);
CREATE TABLE catalog (key INTEGER PRIMARY KEY, data BLOB, checksum INTEGER);
CREATE TABLE index_segments (key INTEGER PRIMARY KEY, data BLOB, checksum INTEGER);
CREATE TABLE index_buckets (key INTEGER PRIMARY KEY, data BLOB, checksum INTEGER);
CREATE TABLE index_tallies (key INTEGER PRIMARY KEY, data BLOB, checksum INTEGER);

-- Views that let plain sqlite3 read the history. The program itself does not use them.

-- Filled for each kind of game when the first such game is stored. `code` is four hex digits.
CREATE TABLE move_names (
  game     TEXT NOT NULL,
  code     TEXT NOT NULL,
  notation TEXT NOT NULL,
  PRIMARY KEY (game, code)
) WITHOUT ROWID;

-- 0 to 1023, filled with `move_names`. Joined to itself, it counts the moves of any event.
CREATE TABLE numbers (n INTEGER PRIMARY KEY);

CREATE VIEW events (seq, game_id, version, type, time) AS
SELECT seq, game_id, 1, 'started', datetime(time, 'unixepoch')
FROM start_events JOIN origins ON origins.id = origin
UNION ALL
SELECT seq, game_id, version, type, datetime(time, 'unixepoch') FROM change_events;

-- The moves of each event that no later event has taken back: `live` of them, after `kept` others.
CREATE VIEW live_runs (game_id, kept, live, digits, moves) AS
SELECT game_id, 0, min(length, coalesce(
         (SELECT min(kept) FROM change_events later
          WHERE later.game_id = event.game_id AND type IN ('taken_back', 'removed')), length)),
       2 * length(moves) / length, moves
FROM start_events event
UNION ALL
SELECT game_id, kept, min(length, coalesce(
         (SELECT min(kept) FROM change_events later
          WHERE later.game_id = event.game_id AND later.version > event.version
            AND type IN ('taken_back', 'removed')) - kept, length)),
       2 * length(moves) / length, moves
FROM change_events event;

-- Move k of a run begins at hex digit k * digits: cut out the two bytes that hold it, then its digits.
CREATE VIEW moves (game_id, number, notation) AS
SELECT run.game_id, kept + high.n * 1024 + low.n + 1, notation
FROM live_runs run
CROSS JOIN start_events first ON first.game_id = run.game_id
CROSS JOIN origins ON origins.id = first.origin
CROSS JOIN numbers high ON high.n < (live + 1023) / 1024
CROSS JOIN numbers low ON low.n < live - high.n * 1024
CROSS JOIN move_names ON move_names.game = origins.game AND code = substr('0' || substr(
  hex(substr(run.moves, (high.n * 1024 + low.n) * digits / 2 + 1, 2)), low.n * digits % 2 + 1, digits), -4);

-- Each value that a tag has been given. The replacements turn lines of text into a JSON array.
CREATE VIEW tag_history (game_id, version, key, value) AS
SELECT game_id, version, names.value, json_extract('[' || replace(replace(
         json_quote(tag_values), '\\', '\u005c'), '\n', '","') || ']', '$[' || names.key || ']')
FROM (SELECT game_id, 1 AS version, tag_keys, tag_values
      FROM start_events JOIN origins ON origins.id = origin
      UNION ALL
      SELECT game_id, version, tag_keys, tag_values FROM change_events),
     json_each('[' || replace(json_quote(tag_keys), '\n', '","') || ']') names
WHERE names.value <> '';

CREATE VIEW tags (game_id, key, value) AS
SELECT game_id, key, value FROM tag_history tag
WHERE NOT EXISTS (
  SELECT 1 FROM change_events later
  WHERE later.game_id = tag.game_id AND later.version > tag.version AND (type = 'removed' OR
        instr(lower(char(10) || tag_keys), lower(char(10) || tag.key || char(10)))));

CREATE VIEW games (id, game, version, moves, start, inferred, flaw, file, line) AS
SELECT first.game_id, game, coalesce(last.version, 1), coalesce(last.kept + last.length, first.length),
       start, inferred,
       iif(EXISTS (SELECT 1 FROM change_events WHERE game_id = first.game_id AND type <> 'tagged'),
           NULL, flaw),
       file, nullif(line, 0)
FROM start_events first
JOIN origins ON origins.id = origin
LEFT JOIN change_events last ON last.game_id = first.game_id
  AND last.version = (SELECT max(version) FROM change_events WHERE game_id = first.game_id)
WHERE last.type IS NOT 'removed';
