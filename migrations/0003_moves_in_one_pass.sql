-- Format 3. The events are as in format 2, but that their notes may be packed.

-- Derived: `facts` and the position index hold results, which are now read in more spellings. The
-- write that migrates makes `facts` again, and the index too if its tables have rows.
CREATE TABLE IF NOT EXISTS facts (key INTEGER PRIMARY KEY, data BLOB, checksum INTEGER);
CREATE TABLE IF NOT EXISTS index_segments (key INTEGER PRIMARY KEY, data BLOB, checksum INTEGER);
CREATE TABLE IF NOT EXISTS index_buckets (key INTEGER PRIMARY KEY, data BLOB, checksum INTEGER);
CREATE TABLE IF NOT EXISTS index_tallies (key INTEGER PRIMARY KEY, data BLOB, checksum INTEGER);
DELETE FROM facts;

DROP VIEW IF EXISTS moves;
DROP VIEW IF EXISTS live_runs;
DROP INDEX IF EXISTS cuts;

-- Move k of an event begins at hex digit k * digits: cut out the two bytes that hold it, then its
-- digits. Most games have only the moves of their first event. In the others, each move up to the
-- game's length is that of the latest event that wrote one there, so no event is read twice.
CREATE VIEW moves (game_id, number, notation) AS
SELECT game_id, high.n * 1024 + low.n + 1, notation
FROM (SELECT game_id, origin, length, moves, 2 * length(moves) / length AS digits FROM start_events) run
CROSS JOIN origins ON origins.id = origin
CROSS JOIN numbers high ON high.n < (length + 1023) / 1024
CROSS JOIN numbers low ON low.n < length - high.n * 1024
CROSS JOIN move_names ON move_names.game = origins.game AND code = substr('0' || substr(
  hex(substr(moves, (high.n * 1024 + low.n) * digits / 2 + 1, 2)), low.n * digits % 2 + 1, digits), -4)
WHERE NOT EXISTS (SELECT 1 FROM change_events WHERE game_id = run.game_id AND type <> 'tagged')
UNION ALL
SELECT games.id, move.key + 0, notation
FROM games
CROSS JOIN json_each((
  SELECT json_group_object(CAST(number AS TEXT), code) FROM (
    SELECT kept + high.n * 1024 + low.n + 1 AS number, max(run.version), substr('0' || substr(
      hex(substr(run.moves, (high.n * 1024 + low.n) * digits / 2 + 1, 2)), low.n * digits % 2 + 1, digits), -4) AS code
    FROM (SELECT 1 AS version, 0 AS kept, length, moves, 2 * length(moves) / length AS digits
          FROM start_events WHERE game_id = games.id
          UNION ALL
          SELECT version, kept, length, moves, 2 * length(moves) / length
          FROM change_events WHERE game_id = games.id) run
    CROSS JOIN numbers high ON high.n < (length + 1023) / 1024
    CROSS JOIN numbers low ON low.n < length - high.n * 1024
    GROUP BY number ORDER BY number))) move
CROSS JOIN move_names ON move_names.game = games.game AND code = move.value
WHERE EXISTS (SELECT 1 FROM change_events WHERE game_id = games.id AND type <> 'tagged')
  AND move.key + 0 <= games.moves;
