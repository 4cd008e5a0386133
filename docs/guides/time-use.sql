-- Seconds spent on a move, by the rating of the player who made it.
WITH spent AS (
  SELECT
    CASE WHEN move % 2 = 1 THEN white_elo ELSE black_elo END AS elo,
    -- A player who went berserk starts with half the time, and gets no increment.
    CASE WHEN first_value(clock) OVER own = 90 THEN 0
      ELSE split_part(time_control, '+', 2)::INTEGER END
      + lag(clock) OVER own - clock AS seconds
  FROM 'moves.parquet' JOIN 'games.parquet' USING (id)
  WHERE time_control IN ('180+0', '180+1', '180+2', '180+3', '180+4')
  WINDOW own AS (PARTITION BY id, move % 2 ORDER BY move)
)
SELECT elo // 400 * 400 AS band, count(*) AS moves, round(avg(seconds), 2) AS mean_seconds
FROM spent
WHERE seconds >= 0
GROUP BY band
ORDER BY band;
