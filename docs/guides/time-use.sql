-- Seconds spent on a move, by the rating of the player who made it.
SELECT
  CASE side WHEN 'white' THEN white_elo ELSE black_elo END // 400 * 400 AS band,
  count(time_spent) AS moves,
  round(avg(time_spent), 2) AS mean_seconds
FROM 'moves.parquet' JOIN 'games.parquet' USING (id)
WHERE time_control IN ('180+0', '180+1', '180+2', '180+3', '180+4')
GROUP BY band
ORDER BY band;
