-- Made for each connection. `me()` is the caller's id, or 0. Who may see what is decided here and nowhere else.

CREATE TEMP VIEW visible_courses AS
SELECT courses.*, role,
       json_object('id', id, 'title', title, 'html', html, 'open', json(iif(is_open, 'true', 'false')), 'role', role,
                   'code', iif(is_open OR role = 'teacher', code, NULL),
                   'members', (SELECT count(*) FROM members WHERE course = id AND role = 'student')) AS summary
FROM courses LEFT JOIN members ON course = id AND player = me()
WHERE is_open OR role IS NOT NULL;

CREATE TEMP VIEW others_plays AS
SELECT plays.* FROM plays JOIN tasks ON tasks.id = task WHERE player IS NOT author;

CREATE TEMP VIEW visible_tasks AS
SELECT tasks.*, tasks.rowid AS position, mine.last_attempt, mine.has_won,
       (SELECT json_object(
            'id', tasks.id, 'kind', kind, 'title', title, 'level', level,
            'author', (SELECT name FROM players WHERE players.id = author), 'course', course,
            'published', json(iif(is_published, 'true', 'false')), 'created', created,
            'attempts', coalesce(sum(play.attempts), 0), 'players', count(*),
            'wins', count(*) FILTER (WHERE play.has_won),
            'ratings', json_object('fun', count(*) FILTER (WHERE play.rating = 'fun'),
                                   'boring', count(*) FILTER (WHERE play.rating = 'boring'),
                                   'fishy', count(*) FILTER (WHERE play.rating = 'fishy')),
            'mine', json_object('attempts', coalesce(mine.attempts, 0),
                                'won', json(iif(mine.has_won, 'true', 'false')), 'rating', mine.rating,
                                'is_author', json(iif(author = me(), 'true', 'false'))))
        FROM others_plays AS play WHERE play.task = tasks.id) AS summary
FROM tasks LEFT JOIN plays AS mine ON mine.task = tasks.id AND mine.player = me()
WHERE author = me() OR is_published AND (course IS NULL OR course IN (SELECT id FROM visible_courses));

-- The duels that the feed, the leaderboard and the duel of the week may name.
CREATE TEMP VIEW public_duels AS
SELECT *, (SELECT count(*) FROM others_plays WHERE task = id) AS player_count,
       (SELECT count(*) FROM plays WHERE task = id AND rating = 'fun') AS fun,
       (SELECT count(*) FROM plays WHERE task = id AND rating = 'fishy') AS fishy
FROM visible_tasks WHERE kind = 'duel' AND is_published AND course IS NULL;

-- A guest costs nothing to make, so guests earn an author nothing.
CREATE TEMP VIEW earning_plays AS
SELECT plays.*, author FROM plays JOIN tasks ON tasks.id = task JOIN players ON players.id = player
WHERE kind = 'duel' AND player IS NOT author AND name IS NOT NULL;

CREATE TEMP VIEW standings AS
SELECT *, (10 * (wins + ratings + courses + won_by_others) + tried_by_others) / 10.0 AS points
FROM (SELECT id, name, created,
             (SELECT count(*) FROM earning_plays WHERE player = one.id AND has_won) AS wins,
             (SELECT count(rating) FROM earning_plays WHERE player = one.id) AS ratings,
             (SELECT count(*) FROM members WHERE player = one.id AND role = 'student') AS courses,
             (SELECT count(DISTINCT task) FROM earning_plays WHERE author = one.id) AS tried_by_others,
             (SELECT count(DISTINCT task) FROM earning_plays WHERE author = one.id AND has_won) AS won_by_others
      FROM players AS one);

-- The puzzles' own code, once it has been explored. It lasts only as long as this program does.
CREATE TEMP TABLE explored (code TEXT PRIMARY KEY, method TEXT, outcome TEXT, summary TEXT, result TEXT);
