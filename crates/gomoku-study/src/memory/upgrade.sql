-- Version 1 had one row for a position, in `positions_1`. Its basis was 0 for a search, 1 for an
-- imported win or loss, and 2 for a proof.

-- An imported score passed for a search. It has no line, which a deep one of ours hardly ever lacks,
-- and it is suspected only in a file that shows some other trace of an import.
UPDATE positions_1 SET basis = -1
WHERE basis = 0 AND score IS NOT NULL AND line = '' AND depth > 1 AND abs(score) < 30000 AND EXISTS (
    SELECT 1 FROM positions_1 WHERE basis = 1 OR score IS NULL AND passes = 0 OR tag || comment || labels != ''
);

INSERT INTO positions
SELECT id, rule, key, size, black, white, white_to_move, score, depth, basis = 2, line, passes
FROM positions_1 WHERE basis IN (0, 2) AND (score IS NOT NULL OR passes > 0);

-- Estimates were taken over on Rapfi's scale of 200, and ours is 235.
INSERT INTO claims
SELECT id, rule, key, size, black, white, white_to_move,
    CASE WHEN abs(basis) != 1 THEN NULL
        WHEN abs(score) > 6000 THEN score
        ELSE max(-6000, min(6000, CAST(round(score * 235.0 / 200) AS INTEGER))) END,
    iif(abs(basis) = 1, depth, 0), basis = 1, tag, comment, labels, 0, 0
FROM positions_1 WHERE abs(basis) = 1 OR score IS NULL AND passes = 0 OR tag || comment || labels != '';

INSERT INTO imports SELECT 0, '', count(*) FROM claims HAVING count(*) > 0;
DROP TABLE positions_1;
