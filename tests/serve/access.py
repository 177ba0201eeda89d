"""For every route, what a stranger, another player and the owner may do."""

import re

from support import COURSE, PASSWORD, RIGHT, ROOT, SOLUTION, WRONG, Case, Client, main

OPEN, OWN, SIGNED_IN = (200, 200, 200), (404, 404, 200), (401, 200, 200)
DUEL = {'code': RIGHT, 'title': 'Another'}
GRADING = {'task': 'loops.triangle', 'files': {'A.java': SOLUTION}}
# These need the host's leave too, which the owner does not have.
FOR_STAFF = [
    (method, path)
    for methods, paths in [
        ('GET DELETE', 'draft'),
        ('GET PUT', 'draft.zip'),
        ('GET PUT DELETE', 'draft/file'),
        ('POST', 'draft/move draft/preview draft/check draft/weaknesses draft/publish'),
        ('GET', 'students gradings gradings/1/grades.csv'),
        ('PUT DELETE', 'students/player3'),
        ('DELETE', 'teachers/player3'),
        ('POST', 'students/player3/password-link gradings'),
        ('PUT', 'due-dates/loops.twice'),
        ('DELETE', 'gradings/1'),
    ]
    for method in methods.split()
    for path in paths.split()
]

# The owner wrote the duels, made the attempt and the links, and teaches the closed course `loops`. The other
# player has an account and nothing else. Rows run in order, and each caller in the order of its statuses.
ROWS = [
    ('GET', 'session', None, OPEN),
    ('GET', 'tasks', None, OPEN),
    ('GET', 'exercises', None, OPEN),
    ('PUT', 'drafts/1', {'place': 'here', 'text': WRONG}, SIGNED_IN),
    ('GET', 'drafts', None, SIGNED_IN),
    ('DELETE', 'drafts/1', None, SIGNED_IN),
    ('GET', 'tasks/{published}', None, OPEN),
    ('GET', 'tasks/{draft}', None, OWN),
    ('GET', 'tasks/loops.twice', None, OWN),
    ('POST', 'attempts', {'code': WRONG}, OPEN),
    ('POST', 'attempts', {'task': '{published}', 'code': WRONG}, OPEN),
    ('POST', 'attempts', {'task': '{draft}', 'code': WRONG}, OWN),
    ('POST', 'attempts', {'task': 'loops.triangle', 'code': SOLUTION}, OWN),
    ('GET', 'attempts', None, OPEN),
    ('GET', 'attempts/{attempt}', None, OWN),
    ('GET', 'attempts/{students_attempt}', None, OWN),
    ('GET', 'attempts/{students_own_puzzle}', None, (404, 404, 404)),
    ('GET', 'notices', None, OPEN),
    ('DELETE', 'notices/1', None, OPEN),
    ('POST', 'path', {'task': '{published}', 'code': WRONG, 'arguments': '1'}, OPEN),
    ('POST', 'path', {'task': '{draft}', 'code': WRONG, 'arguments': '1'}, OWN),
    ('POST', 'path', {'task': 'loops.triangle', 'code': SOLUTION, 'test': 0}, OWN),
    ('POST', 'complete', {'code': WRONG, 'line': 1, 'column': 1}, OPEN),
    ('POST', 'diagnose', {'code': WRONG}, OPEN),
    ('POST', 'links', {'task': '{published}', 'code': WRONG}, OPEN),
    ('POST', 'links', {'task': '{draft}', 'code': WRONG}, OWN),
    ('GET', 'links/{link}', None, OPEN),
    ('GET', 'links/{draft_link}', None, OWN),
    ('POST', 'duels', DUEL, SIGNED_IN),
    ('PUT', 'duels/{published}', {'title': 'New'}, (401, 403, 200)),
    ('PUT', 'duels/{draft}', {'title': 'New'}, (401, 404, 200)),
    ('PUT', 'duels/loops.twice', {'title': 'New'}, (401, 404, 403)),
    ('PUT', 'duels/{published}/rating', {'rating': 'fun'}, (401, 403, 403)),
    ('POST', 'attempts', {'task': '{published}', 'code': RIGHT}, OPEN),
    ('PUT', 'duels/{published}/rating', {'rating': 'fun'}, (401, 200, 403)),
    ('DELETE', 'duels/{published}', None, (401, 403, 403)),
    ('DELETE', 'duels/{draft}', None, (401, 404, 200)),
    ('GET', 'leaderboard', None, OPEN),
    ('GET', 'players/player1', None, OPEN),
    ('GET', 'feed', None, OPEN),
    ('GET', 'featured', None, OPEN),
    ('GET', 'courses', None, OPEN),
    ('GET', 'courses/loops', None, OWN),
    ('GET', 'courses/loops/pages/1-start', None, OWN),
    ('GET', 'courses/loops/progress', None, (401, 404, 200)),
    ('GET', 'courses/loops/progress.csv', None, (401, 404, 200)),
    ('POST', 'grade', GRADING, (401, 404, 200)),
    ('GET', 'tasks/loops.triangle/provided', None, OWN),
    ('GET', 'attempts/{students_attempt}/review', None, (401, 404, 200)),
    ('GET', 'attempts/{students_own_puzzle}/review', None, (401, 404, 404)),
    ('GET', 'teaching', None, OPEN),
    ('POST', 'courses', {'id': 'mine', 'title': 'Mine'}, (401, 403, 403)),
    ('POST', 'password-link', {'key': 'guessed', 'password': PASSWORD}, (404, 404, 404)),
    *[(method, 'courses/loops/' + path, None, (401, 404, 403)) for method, path in FOR_STAFF],
    ('POST', 'memberships', {'code': 'JOIN43'}, (401, 404, 404)),
    ('POST', 'memberships', {'code': 'JOIN42'}, SIGNED_IN),
    # The other player is now a student.
    ('GET', 'courses/loops/pages/1-start', None, (404, 200, 200)),
    ('GET', 'tasks/loops.twice', None, (404, 200, 200)),
    ('GET', 'attempts/{students_attempt}', None, OWN),
    ('GET', 'courses/loops/progress', None, (401, 403, 200)),
    ('GET', 'courses/loops/progress.csv', None, (401, 403, 200)),
    ('POST', 'grade', GRADING, (401, 403, 200)),
    ('PUT', 'password', {'old': PASSWORD, 'new': PASSWORD}, SIGNED_IN),
    ('POST', 'accounts', {'name': 'PLAYER1', 'password': PASSWORD}, (409, 409, 409)),
    ('POST', 'session', {'name': 'player1', 'password': 'not the password'}, (401, 401, 401)),
    ('DELETE', 'session', None, OPEN),
    ('GET', 'attempts/{attempt}', None, (404, 404, 404)),
    ('POST', 'session', {'name': 'player1', 'password': PASSWORD}, OPEN),
    ('POST', 'accounts', {'name': 'newcomer', 'password': PASSWORD}, (200, 409, 409)),
]


def routes():
    table = (ROOT / 'harness/serve/routes.c').read_text()
    found = re.findall(r'\{"(\w+)",\s*"/api/([^"]+)"', table)
    assert len(found) == table.count('"/api/')
    return found


class Access(Case):
    def test_every_route_has_a_row_and_is_documented(self):
        documented = re.findall(r'^\| `(\w+) /api/(\S+)` \| [A-Z]', (ROOT / 'docs/api.md').read_text(), re.M)
        self.assertEqual(
            set(routes()), {(method, re.sub('ID|NAME', '*', path)) for method, path in documented}
        )
        for method, pattern in routes():
            path = re.escape(pattern).replace(r'\*', '[^/]+')
            self.assertTrue(
                any(row[0] == method and re.fullmatch(path, row[1]) for row in ROWS), (method, pattern)
            )

    def test_each_caller_gets_what_the_table_says_and_never_a_secret(self):
        self.server.load('loops', COURSE)
        owner, other = self.server.member('loops', 'teacher'), self.server.player()
        student = self.server.member('loops')
        published, draft = owner.publish(), owner.post('duels', **DUEL)['id']
        ids = dict(
            published=published,
            draft=draft,
            attempt=owner.attempt(published, WRONG)['id'],
            students_attempt=student.attempt('loops.twice', WRONG)['id'],
            students_own_puzzle=student.attempt(None, WRONG)['id'],
            link=owner.post('links', code=WRONG)['id'],
            draft_link=owner.post('links', task=draft, code=WRONG)['id'],
        )
        guest = Client(self.server)
        guest.attempt(None, WRONG)
        for method, path, body, statuses in ROWS:
            if body and 'task' in body:
                body = {**body, 'task': body['task'].format(**ids)}
            callers = [Client(self.server), other, owner]
            if statuses[0] != 200:
                callers, statuses = [guest, *callers], (statuses[0], *statuses)
            answers = [caller.send(method, '/api/' + path.format(**ids), body) for caller in callers]
            with self.subTest(method=method, path=path, body=body):
                self.assertEqual(tuple(answer.status for answer in answers), statuses)
                self.assertNotRegex(
                    ''.join(answer.text for answer in answers), r'marker-of|918273|argon2|2 \* x'
                )

    def test_the_hosts_leave_opens_no_course_that_one_does_not_teach(self):
        self.server.load('loops', COURSE)
        callers = self.server.member('right-and-fast', 'teacher'), self.server.member('loops')
        for caller, status in zip(callers, (404, 403)):
            self.server.operate('allow', caller.name)
            for method, path in FOR_STAFF:
                self.assertEqual(caller.status(method, 'courses/loops/' + path), status, (method, path))

    def test_no_change_is_taken_from_another_site(self):
        player = self.server.player()
        forgeries = [
            {'X-Requested-With': None},
            {'Origin': 'https://other.example'},
            {'Origin': 'null'},
            {'Sec-Fetch-Site': 'same-site'},
            {'X-Requested-With': None, 'Authorization': 'Basic YTpi'},
        ]
        for method, pattern in routes():
            for headers in forgeries if method != 'GET' else []:
                self.assertEqual(
                    player.send(method, '/api/' + pattern, {}, headers).status, 403, (pattern, headers)
                )
        preflight = player.send('OPTIONS', '/api/session', headers={'Origin': 'https://other.example'})
        self.assertEqual((preflight.status, preflight.headers['Access-Control-Allow-Origin']), (405, None))
        own = {'Origin': f'http://127.0.0.1:{self.server.port}', 'Sec-Fetch-Site': 'same-origin'}
        self.assertEqual(player.get('session')['name'], player.name)
        self.assertEqual(player.send('DELETE', '/api/session', headers=own).status, 200)

    def test_lists_leave_out_what_the_caller_may_not_see(self):
        self.server.load('loops', COURSE)
        owner = self.server.member('loops')
        draft = owner.post('duels', **DUEL)['id']
        owner.attempt(draft, RIGHT)
        owner.attempt('loops.twice', RIGHT)
        self.assertIn(draft, [task['id'] for task in owner.get('tasks')['tasks']])
        self.assertEqual(
            [course['code'] for course in owner.get('courses')['courses'] if course['role']], [None]
        )
        for path in (
            'tasks',
            'courses',
            'feed',
            'leaderboard',
            'featured',
            'players/player1',
            f'attempts?task={draft}',
        ):
            self.assertNotRegex(
                self.stranger.send('GET', '/api/' + path).text, f'{draft}|"loops|JOIN42|outcome'
            )


main()
