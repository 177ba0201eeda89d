"""Due dates, a student's attempts, removing a student, and password links."""

import csv

from support import PASSWORD, RIGHT, SOLUTION, WRONG, Client, main
from teacher import TeachingCase

EXERCISE, DUEL = 'loops.triangle', 'loops.twice'
HALF = SOLUTION.replace('n > 0', 'n > 0 && n < 9')
UNJUDGED = SOLUTION.replace('int sum', 'if (n > 9) String.format("%a", 1.0); int sum')
DUE = 1700000000


class Classroom(TeachingCase):
    def setUp(self):
        super().setUp()
        self.student = self.server.member('loops')
        self.path = 'courses/loops/students/' + self.student.name

    def attempt_at(self, time, task, code, student=None):
        attempt = (student or self.student).attempt(task, code)['id']
        self.execute('UPDATE attempts SET created = ? WHERE id = ?', time, attempt)
        return attempt

    def cells(self):
        return [each['cells'] for each in self.teacher.get('courses/loops/progress')['students']]

    def sheet(self):
        return list(
            csv.DictReader(self.teacher.send('GET', '/api/courses/loops/progress.csv').text.splitlines())
        )

    def test_work_is_late_if_the_attempt_that_earned_its_mark_is(self):
        punctual, unclear = self.server.member('loops'), self.server.member('loops')
        for time, task, code, student in [
            (DUE, EXERCISE, HALF, None),
            (DUE + 1, EXERCISE, SOLUTION, None),
            (DUE, DUEL, WRONG, None),
            (DUE + 1, DUEL, RIGHT, None),
            (DUE, EXERCISE, SOLUTION, punctual),
            (DUE + 1, EXERCISE, SOLUTION, punctual),
            (DUE - 1, EXERCISE, HALF, unclear),
            (DUE, EXERCISE, UNJUDGED, unclear),
            (DUE + 1, EXERCISE, SOLUTION, unclear),
        ]:
            self.attempt_at(time, task, code, student)
        plain = self.sheet()
        for task in EXERCISE, DUEL:
            self.teacher.put('courses/loops/due-dates/' + task, due=DUE)
        self.assertEqual(
            [[(cell['late'], cell['on_time']) for cell in cells] for cells in self.cells()],
            [[(True, 0), (True, 1)], [(False, None), (False, 2)], [(False, None), (True, None)]],
        )
        self.assertEqual(list(self.sheet()[0])[-4:-2], ['Twice (late)', 'Twice (on time)'])
        self.assertEqual(
            [list(row.values())[-4:] for row in self.sheet()],
            [['yes', '0', 'yes', '1'], ['', '', '', '2'], ['', '', 'yes', '']],
        )
        shown = [each.get('tasks/' + EXERCISE) for each in (self.student, punctual)]
        self.assertEqual([(task['due'], task['mine']['late']) for task in shown], [(DUE, True), (DUE, False)])
        self.draft.save('course.md', '# Again\n')
        self.draft.publish()
        self.teacher.put('courses/loops/due-dates/' + DUEL, due=DUE + 1)
        self.assertEqual([cell['late'] for cell in self.cells()[0]], [False, True])
        for task in EXERCISE, DUEL:
            self.teacher.put('courses/loops/due-dates/' + task, due=None)
        self.assertEqual(self.sheet(), plain)

    def test_a_due_date_is_a_time_for_a_task_of_the_courses_own(self):
        for task, due, status in (DUEL, 'today', 400), (DUEL, -1, 400), ('right-and-fast.power', DUE, 404):
            self.assertEqual(self.teacher.status('PUT', 'courses/loops/due-dates/' + task, due=due), status)

    def test_an_attempt_opens_with_its_students_mark_and_hidden_tests(self):
        self.teacher.attempt(EXERCISE, SOLUTION)
        best, last = self.attempt_at(DUE, EXERCISE, HALF), self.attempt_at(DUE + 1, EXERCISE, 'int')
        self.teacher.put('courses/loops/due-dates/' + EXERCISE, due=DUE)
        review = self.teacher.get(f'attempts/{best}/review')
        self.assertEqual((review['student'], review['code'], review['due']), (self.student.name, HALF, DUE))
        self.assertEqual(
            [review['mark'][key] for key in ('won', 'score', 'best', 'late')], [False, 1, best, False]
        )
        self.assertEqual(
            [(each['id'], each['late']) for each in review['attempts']], [(last, True), (best, False)]
        )
        self.assertEqual(
            [test['name'] for test in review['result']['tests']], ['triangle(3)', 'triangle(918273)']
        )
        self.assertEqual(
            [each.get(f'attempts/{best}')['student'] for each in (self.teacher, self.student)],
            [self.student.name, None],
        )
        self.assertNotIn('918273', self.student.send('GET', f'/api/attempts/{best}').text)
        for caller, statuses in (self.teacher, [200, 200]), (self.student, [404, 422]):
            hidden = {'task': EXERCISE, 'code': HALF, 'test': 1}
            self.assertEqual(
                [caller.status('GET', f'attempts/{best}/review'), caller.status('POST', 'path', **hidden)],
                statuses,
            )
        self.assertEqual(self.staff('right-and-fast').status('GET', f'attempts/{best}/review'), 404)

    def test_a_removed_student_stays_out_and_loses_no_work(self):
        self.student.attempt(EXERCISE, SOLUTION)
        before, name = self.cells(), self.student.name
        roll = self.teacher.call('DELETE', self.path)
        self.assertEqual((roll['students'], roll['removed'], self.cells()), ([], [name], []))
        self.assertEqual(
            [
                self.student.status('GET', 'tasks/' + EXERCISE),
                self.student.status('POST', 'memberships', code='JOIN42'),
            ],
            [404, 403],
        )
        self.assertEqual((self.teacher.put(self.path)['students'], self.cells()), ([name], before))
        for method, other in ('DELETE', self.teacher), ('PUT', self.server.player()):
            self.assertEqual(self.teacher.status(method, 'courses/loops/students/' + other.name), 404)

    def test_a_removed_teacher_cannot_come_back_with_the_old_code(self):
        other = self.staff('loops')
        key = other.post(self.path + '/password-link')['key']
        code = other.get('courses/loops/students')['teacher_code']
        roll = self.teacher.call('DELETE', 'courses/loops/teachers/' + other.name)
        self.assertEqual(roll['teachers'], [self.teacher.name])
        self.assertEqual(
            [other.status('GET', 'courses/loops/draft'), other.status('POST', 'memberships', code=code)],
            [404, 404],
        )
        self.assertEqual(self.use(key), 404)
        self.assertEqual(other.post('memberships', code=roll['teacher_code'])['role'], 'teacher')
        for each in self.teacher, self.student:
            self.assertEqual(self.teacher.status('DELETE', 'courses/loops/teachers/' + each.name), 404)

    def link(self):
        return self.teacher.post(self.path + '/password-link')['key']

    def use(self, key, password='a new password'):
        return Client(self.server).status('POST', 'password-link', key=key, password=password)

    def test_a_password_link_works_once_and_ends_the_old_sessions(self):
        key, name = self.link(), self.student.name
        self.assertEqual(
            [self.use(key, 'short'), self.use(key, 'x' * 1000), self.use(key[1:])], [400, 413, 404]
        )
        self.assertEqual(self.student.get('session')['name'], name)
        self.assertEqual([self.use(key), self.use(key)], [200, 404])
        self.assertIsNone(self.student.get('session')['name'])
        self.assertEqual(
            [
                self.stranger.status('POST', 'session', name=name, password=each)
                for each in (PASSWORD, 'a new password')
            ],
            [401, 200],
        )

    def test_what_ends_a_password_link(self):
        for end in [
            self.link,
            lambda: self.execute('UPDATE password_links SET expires = unixepoch()'),
            lambda: self.student.put('password', old=PASSWORD, new=PASSWORD),
            lambda: (self.teacher.call('DELETE', self.path), self.teacher.put(self.path)),
            lambda: [self.server.operate(command, self.teacher.name) for command in ('disallow', 'allow')],
            lambda: self.server.operate('allow', self.student.name),
        ]:
            key = self.link()
            end()
            self.assertEqual(self.use(key), 404)

    def test_a_password_link_opens_no_course_of_other_teachers(self):
        def status():
            return self.teacher.status('POST', self.path + '/password-link')

        self.server.load('other', {'course.md': '---\ncode: OTHER42\n---\n# Other\n'})
        colleague, key = self.staff('other'), self.link()
        self.student.post('memberships', code='OTHER42')
        self.assertEqual((self.use(key), status()), (404, 403))
        roll = colleague.call('DELETE', 'courses/other/students/' + self.student.name)
        self.assertEqual(status(), 403)
        self.teacher.post('memberships', code=roll['teacher_code'])
        self.student.post('memberships', code=self.student.get('courses/right-and-fast')['code'])
        self.assertEqual(self.use(self.link()), 200)
        self.server.member('right-and-fast', 'teacher')
        self.assertEqual(status(), 403)

    def test_a_password_link_opens_no_teachers_account(self):
        other = self.server.member('right-and-fast', 'teacher')
        other.post('memberships', code='JOIN42')
        for account, status in (other, 403), (self.staff('loops'), 404), (self.server.player(), 404):
            self.assertEqual(
                self.teacher.status('POST', f'courses/loops/students/{account.name}/password-link'), status
            )


main()
