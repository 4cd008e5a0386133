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
