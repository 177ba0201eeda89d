"""Marks follow the current tests, and a load hides no work unless it is forced."""

import csv
import shutil
import threading

from support import COURSE, REFERENCE, RIGHT, ROOT, SECRET, SOLUTION, WRONG, WRONG_ON_FOUR, Case, Client, main

EXERCISE, DUEL = 'loops.triangle', 'loops.twice'
REFERENCE_FILE, PAGE = 'tasks/triangle/Reference.java', 'pages/1-start.md'
LONGER = {REFERENCE_FILE: REFERENCE.replace('@Test(3)', '@Test(4) @Test(3)')}


def without(part):
    return {path: text for path, text in COURSE.items() if part not in path}


class Class(Case):
    def setUp(self):
        super().setUp()
        self.server.load('loops', COURSE)
        self.teacher, self.student = (self.server.member('loops', role) for role in ('teacher', 'student'))

    def marks(self):
        """For each student, the CSV's result of each task."""
        sheet = self.teacher.send('GET', '/api/courses/loops/progress.csv')
        head, *rows = csv.reader(sheet.text.splitlines())
        return [[row[at - 1] for at, title in enumerate(head) if '(attempts)' in title] for row in rows]

    def notices(self, client):
        return [(each['task'], each['old'], each['new']) for each in client.get('notices')['notices']]

    def replace(self, files, *options):
        shutil.rmtree(self.server.folder / 'loops')
        return self.server.run('load', self.server.write('loops', files), *options)


class Regrading(Class):
    def test_a_new_test_regrades_every_attempt_and_tells_those_whose_marks_moved(self):
        lucky, idle = self.server.member('loops'), self.server.member('loops')
        right = self.student.attempt(EXERCISE, SOLUTION)
        self.student.attempt(EXERCISE, SOLUTION.replace('sum;', 'sum'))
        wrong = lucky.attempt(EXERCISE, WRONG_ON_FOUR)
        idle.attempt(DUEL, RIGHT)
        self.assertEqual(self.marks(), [['', '2'], ['', '2'], ['1', '']])
        self.assertEqual(
            self.server.load('loops', LONGER).split('\n')[:-2],
            [
                'Changes the reference of loops.triangle.',
                'Regrading 3 attempts moves 2 marks:',
                f'  loops.triangle, {self.student.name}: 2/2 -> 3/3',
                f'  loops.triangle, {lucky.name}: 2/2 -> 2/3',
            ],
        )
        self.student.attempt(EXERCISE, 'int')
        self.assertEqual(self.marks(), [['', '3'], ['', '2'], ['1', '']])
        self.assertEqual(
            [self.notices(each) for each in (self.student, lucky, idle, self.stranger)],
            [[(EXERCISE, '2/2', '3/3')], [(EXERCISE, '2/2', '2/3')], [], []],
        )
        self.assertEqual(self.student.get('notices')['notices'][0]['attempt'], right['id'])
        self.assertFalse(lucky.get('tasks/' + EXERCISE)['mine']['won'])
        regraded = lucky.get(f'attempts/{wrong["id"]}')
        fresh = lucky.attempt(EXERCISE, WRONG_ON_FOUR)
        self.assertEqual(regraded, {**fresh, 'id': wrong['id'], 'created': wrong['created']})

    def test_a_row_never_gets_the_output_of_another_test(self):
        code = SOLUTION.replace('int sum', 'System.out.print(n); int sum')
        old = self.student.attempt(EXERCISE, code)
        self.server.load('loops', LONGER)
        row = {'task': EXERCISE, 'code': code, 'test': 0, 'name': old['result']['tests'][0]['name']}
        self.assertIn('The tests have changed', self.student.send('POST', '/api/path', row).json['error'])
        tests = self.student.get(f'attempts/{old["id"]}')['result']['tests']
        for index, output in enumerate('43'):
            path = self.student.post('path', **{**row, 'test': index, 'name': tests[index]['name']})
            self.assertEqual((tests[index]['name'], path['yours']['output']), (f'triangle({output})', output))

    def test_a_regrade_shows_no_hidden_test(self):
        attempt = self.student.attempt(EXERCISE, WRONG_ON_FOUR.replace('== 10', '> 10'))
        self.server.load('loops', LONGER)
        self.assertNotIn('918273', str(self.student.get(f'attempts/{attempt["id"]}')))

    def test_a_dry_run_says_the_same_and_changes_nothing(self):
        attempt = self.student.attempt(EXERCISE, WRONG_ON_FOUR)
        said = self.server.load('loops', LONGER, '--dry-run').split('\n')
        self.assertEqual(said[-1], 'Nothing was loaded, since this is a dry run.')
        self.assertEqual(self.student.get(f'attempts/{attempt["id"]}'), attempt)
        self.assertEqual(self.notices(self.student), [])
        self.assertEqual(self.student.attempt(EXERCISE, 'int')['result']['max_score'], 2)
        self.assertEqual(self.server.load('loops', {}).split('\n')[2], said[2])

    def test_the_earlier_tests_bring_the_earlier_marks_back(self):
        attempt = self.student.attempt(EXERCISE, WRONG_ON_FOUR)
        self.server.load('loops', LONGER)
        self.server.load('loops', COURSE)
        self.assertEqual(self.student.get(f'attempts/{attempt["id"]}'), attempt)
        self.assertEqual(self.notices(self.student), [])
        self.assertTrue(self.server.load('loops', COURSE).startswith('Loaded'))

    def test_only_its_player_dismisses_a_notice(self):
        self.student.attempt(EXERCISE, SOLUTION)
        self.server.load('loops', LONGER)
        path = f'notices/{self.student.get("notices")["notices"][0]["id"]}'
        for client, left in (self.teacher, 1), (self.stranger, 1), (self.student, 0):
            client.call('DELETE', path)
            self.assertEqual(len(self.notices(self.student)), left)

    def test_an_attempt_that_a_new_test_cannot_judge_leaves_no_lower_mark(self):
        unjudged_on_four = SOLUTION.replace('int sum', 'if (n == 4) String.format("%a", 1.0); int sum')
        self.student.attempt(EXERCISE, unjudged_on_four)
        self.student.attempt(EXERCISE, 'int')
        self.server.load('loops', LONGER)
        self.assertEqual(self.marks(), [['', '']])
        self.assertEqual(self.notices(self.student), [(EXERCISE, '2/2', 'at least 0/3')])

    def test_a_duel_is_won_by_matching_the_current_secret(self):
        other = self.server.member('loops')
        self.student.attempt(DUEL, RIGHT)
        other.attempt(DUEL, RIGHT.replace('7', '8'))
        self.server.load('loops', {'tasks/twice/Secret.java': SECRET.replace('7', '8')})
        self.assertEqual(self.marks(), [['0', ''], ['1', '']])
        self.assertEqual(self.notices(other), [(DUEL, 'not done', 'done')])

    def test_attempts_that_come_during_a_load_get_the_new_tests(self):
        students, is_loaded = [self.server.member('loops') for _ in range(3)], threading.Event()

        def play(student):
            for count in range(25):
                if not is_loaded.is_set():
                    student.attempt(EXERCISE, f'{WRONG_ON_FOUR}// {count}')

        players = [threading.Thread(target=play, args=[student]) for student in students]
        for player in players:
            player.start()
        self.server.load('loops', LONGER)
        is_loaded.set()
        for player in players:
            player.join()
        histories = [student.get('attempts?task=' + EXERCISE)['attempts'] for student in students]
        self.assertEqual({each['summary'] for history in histories for each in history}, {'2 of 3 points'})


class Losses(Class):
    def test_what_would_hide_work_needs_force_and_can_be_undone(self):
        self.student.attempt(EXERCISE, SOLUTION)
        renamed = {path.replace('triangle', 'sum'): text for path, text in COURSE.items()}
        for files, message in [
            (without('Reference'), 'Turns the exercise loops.triangle into a puzzle, so the work of 1'),
            ({**without('triangle'), PAGE: '# A\n\n@task twice'}, 'Withdraws the exercise loops.triangle'),
            ({**renamed, PAGE: '# A\n\n@task twice\n@task sum'}, 'If tasks/sum is the same task'),
            ({**COURSE, PAGE: '# A\n\n@task twice'}, 'Takes loops.triangle off the pages, so'),
            ({path: text for path, text in COURSE.items() if 'tasks/' in path}, 'for the public list'),
        ]:
            done = self.replace(files)
            self.assertEqual((done.returncode, self.marks()), (2, [['', '2']]), message)
            self.assertIn(message, done.stderr)
            self.assertIn(message, self.replace(files, '--force').stdout)
            self.assertNotIn('2', self.marks()[0])
            self.assertEqual((self.replace(COURSE).returncode, self.marks()), (0, [['', '2']]), message)

    def test_a_reference_under_a_wrong_name_is_a_mistake_unless_it_is_a_backup(self):
        done = self.replace({**without('Reference'), REFERENCE_FILE + '.txt': REFERENCE}, '--force')
        self.assertEqual(done.returncode, 2)
        self.assertIn('Reference.java.txt: name it Reference.java', done.stderr)
        self.assertEqual(self.replace({**COURSE, REFERENCE_FILE + '.bak': REFERENCE}).returncode, 0)

    def test_a_task_that_only_its_teacher_has_tried_just_goes(self):
        self.teacher.attempt(EXERCISE, SOLUTION)
        said = self.replace({**without('triangle'), PAGE: '# Start'}).stdout
        self.assertEqual(
            said.split('\n')[:4],
            [
                'Warning: No page has `@task twice`, so it has no column in the table of progress. '
                'Students can still open it by its address.',
                'Withdraws the exercise loops.triangle.',
                'Changes the page 1-start.',
                'Takes loops.twice off the pages.',
            ],
        )

    def test_to_have_run_a_puzzle_is_not_to_have_won_the_duel_of_its_id(self):
        self.replace(without('Secret'))
        self.student.attempt(DUEL, WRONG)
        self.assertEqual(self.marks(), [['1', '']])
        self.replace(COURSE, '--force')
        self.student.attempt(DUEL, WRONG)
        self.assertEqual((self.marks(), self.student.get('session')['wins']), ([['0', '']], 0))

    def test_every_mistake_is_named_at_once(self):
        done = self.replace({**COURSE, 'tasks/twice/task.md': '', 'tasks/triangle/Starter.java': SOLUTION})
        self.assertEqual(
            [line.split(': ')[1] for line in done.stderr.splitlines()],
            ['loops/tasks/twice/task.md', 'loops/tasks/triangle', 'Nothing was loaded.'],
        )

    def test_a_starter_may_leave_the_method_to_the_student(self):
        done = self.replace({**COURSE, 'tasks/triangle/Starter.java': 'class Sums {}'})
        self.assertEqual(done.returncode, 0)

    def test_a_course_becomes_public_only_on_purpose(self):
        opened = {**COURSE, 'course.md': '---\nopen: true\n---\n# Loops'}
        self.assertIn('Opens the course loops to everyone', self.replace(opened).stderr)
        self.assertEqual(self.stranger.status('GET', 'courses/loops'), 404)
        self.assertIn('Warning: With `open: true`', self.replace(opened, '--force').stdout)
        self.assertEqual(self.stranger.status('GET', 'courses/loops'), 200)

    def test_a_copy_of_the_built_in_course_is_for_members_only(self):
        known = self.stranger.get('courses/right-and-fast')['code']
        for name in 'mine', 'right-and-fast':
            shutil.copytree(ROOT / 'harness/serve/content/right-and-fast', self.server.folder / name)
            self.server.operate('load', name)
            self.assertEqual(Client(self.server).status('GET', f'tasks/{name}.power'), 404)
        self.assertEqual(self.student.status('POST', 'memberships', code=known), 404)


main()
