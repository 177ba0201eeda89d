"""Making, editing, uploading and publishing a course."""

import io
import re
import zipfile

from support import COURSE, REFERENCE, ROOT, SOLUTION, Client, main
from teacher import Draft, TeachingCase, bundle, files_in, form, unzipped, zipped

EXAMPLES = ROOT / 'docs/examples'
EXERCISE = 'loops.triangle'
MEGABYTE = 1 << 20


def java_in(folder):
    return {file.name: file.read_text() for file in sorted(folder.glob('*.java'))}


class Making(TeachingCase):
    def test_only_an_allowed_account_makes_a_course(self):
        author, course = self.server.player(), {'id': 'mine', 'title': 'Ma première'}
        self.assertEqual(
            (author.get('teaching')['allowed'], author.status('POST', 'courses', **course)), (False, 403)
        )
        self.server.operate('allow', author.name)
        self.assertEqual(self.server.operate('teachers').split(), [self.teacher.name, author.name])
        made = author.post('courses', **course)
        self.assertEqual((made['title'], made['role'], made['open']), ('Ma première', 'teacher', False))
        self.assertEqual(self.teacher.status('GET', 'courses/mine/draft'), 404)
        for name, status in ('mine', 409), ('loops', 409), ('right-and-fast', 409), ('A b', 400), ('', 400):
            self.assertEqual(self.teacher.status('POST', 'courses', id=name, title='T'), status, name)
        self.assertEqual(author.status('POST', 'courses', id='blank', title=' '), 400)
        self.server.operate('disallow', author.name)
        self.assertEqual(
            [author.status('GET', 'courses/mine/' + path) for path in ('draft', 'progress')], [403, 200]
        )

    def test_students_see_an_edit_once_it_is_published(self):
        student = self.server.member('loops')
        self.draft.save('pages/2-more.md', '# More\n\n![A tree](tree.png)\n\n@task twice\n')
        self.draft.save('pages/tree.png', b'\x89PNG\0')
        self.draft.save('course.md', '# Renamed\n')
        self.assertEqual(
            self.draft.changes(), {'course.md': 'changed', 'pages/2-more.md': 'new', 'pages/tree.png': 'new'}
        )
        image, task = self.teacher.post('courses/loops/draft/preview', path='pages/2-more.md')['blocks'][:2]
        self.assertEqual(('iVBORwA=' in image['html'], task), (True, {'task': 'twice'}))
        self.assertIsNone(self.teacher.get('courses/loops/draft/file?path=pages/tree.png')['text'])
        self.assertIn('Adds the page 2-more.', self.draft.check()['changes'])
        self.assertEqual(student.get('courses/loops')['title'], 'Loops')
        self.assertTrue(self.draft.publish()['applied'])
        course = student.get('courses/loops')
        self.assertEqual((course['title'], len(course['pages']), self.draft.changes()), ('Renamed', 2, {}))

    def test_errors_are_named_and_stop_publishing(self):
        self.draft.save('tasks/triangle/Reference.java', REFERENCE.replace('@Hidden', '@Hiden'))
        self.draft.save('pages/2.md', '# A\n\n@task absent')
        plan = self.draft.publish(force=True)
        self.assertFalse(plan['applied'])
        self.assertRegex(
            '\n'.join(sorted(plan['errors'])),
            r'(?s)^pages/2.md: .*absent.*\ntasks/triangle: .*Reference.java:3:',
        )

    def test_a_draft_with_no_course_file_never_reaches_the_public_list(self):
        for path in 'course.md', 'pages/1-start.md':
            self.draft.delete(path)
        self.assertEqual(self.draft.publish(force=True)['errors'], ['course.md: it is missing'])
        self.assertEqual(self.stranger.status('GET', 'tasks/triangle'), 404)

    def test_marks_that_would_move_are_shown_first_and_hiding_work_needs_force(self):
        student = self.server.member('loops')
        student.attempt(EXERCISE, SOLUTION)
        self.draft.save('tasks/triangle/Reference.java', REFERENCE.replace('@Test(3)', '@Test(3) @Test(4)'))
        self.assertEqual(
            self.draft.check()['moves'],
            [{'name': student.name, 'task': EXERCISE, 'old': '2/2', 'new': '3/3'}],
        )
        self.assertEqual(
            self.teacher.get('courses/loops/progress')['students'][0]['cells'][1]['max_score'], 2
        )
        self.draft.save('pages/1-start.md', '# Start\n')
        self.assertEqual(
            [self.draft.publish(force=force)['applied'] for force in (False, True)], [False, True]
        )

    def test_a_suites_weaknesses_come_with_a_test_that_mends_them(self):
        weak = '// @Test(9)\nstatic int triangle(int n) {\n    return n < 5 ? 0 : 1;\n}\n'
        self.draft.save('tasks/triangle/Reference.java', weak)
        found = self.teacher.post('courses/loops/draft/weaknesses', task='triangle')
        self.assertEqual((found['findings'], found['scores']['decision']), ([], {'met': 1, 'total': 2}))
        self.assertEqual(
            {(each['file'], each['line']) for each in found['survivors']}, {('Reference.java', 3)}
        )
        tests = ' '.join({each['test'] for each in found['survivors']})
        self.draft.save('tasks/triangle/Reference.java', weak.replace('@Test(9)', '@Test(9) ' + tests))
        self.assertEqual(
            self.teacher.post('courses/loops/draft/weaknesses', task='triangle')['survivors'], []
        )
        for task in 'twice', 'absent', '../..':
            self.assertEqual(self.teacher.status('POST', 'courses/loops/draft/weaknesses', task=task), 404)

    def test_no_one_overwrites_a_change_that_they_have_not_seen(self):
        seen, whole = self.draft.files()['course.md']['version'], self.draft.version()
        Draft(self.staff('loops'), 'loops').save('course.md', '# Theirs\n')
        self.assertEqual(
            [self.draft.send('course.md', '# Mine\n', version).status for version in (seen, None)], [409, 409]
        )
        for method, path, body in [
            ('POST', '/publish', {'version': whole}),
            ('DELETE', '', {'version': whole}),
            ('DELETE', '/file', {'path': 'course.md', 'version': seen}),
            ('POST', '/move', {'from': 'pages/1-start.md', 'to': 'course.md'}),
        ]:
            self.assertEqual(self.teacher.status(method, self.draft.path + path, **body), 409, path)
        self.assertEqual(
            self.teacher.send(
                'PUT', f'/api/{self.draft.path}.zip', *form(version=whole, course=zipped(COURSE))
            ).status,
            409,
        )
        self.server.load('loops', {**COURSE, 'pages/1-start.md': COURSE['pages/1-start.md'] + '\nAfter.\n'})
        self.assertEqual(self.teacher.get(self.draft.path + '/file?path=course.md')['text'], '# Theirs\n')

    def test_a_load_from_the_shell_loses_nothing_that_was_published_in_the_browser(self):
        reference, page = 'tasks/triangle/Reference.java', 'pages/2-more.md'
        written = {reference: COURSE[reference].replace('@Test(3)', '@Test(3) @Test(4)'), page: '# More\n'}
        for path, text in written.items():
            self.draft.save(path, text)
            self.draft.publish()
        student = self.server.member('loops')
        refusal = self.server.run('load', 'loops')
        self.assertEqual(refusal.returncode, 2)
        self.assertEqual(re.findall('Replaces (.*?),', refusal.stderr), [page, reference])
        self.assertEqual(student.attempt(EXERCISE, SOLUTION)['result']['max_score'], 3)
        self.server.operate('load', 'loops', '--force')
        self.assertEqual(student.attempt(EXERCISE, SOLUTION)['result']['max_score'], 2)
        self.assertEqual(self.draft.changes(), {page: 'new', reference: 'changed'})
        self.assertEqual([move['new'] for move in self.draft.publish()['moves']], ['3/3'])
        self.server.load('loops', {**written, 'course.md': '# A file that no teacher changed\n'})
        self.server.load('loops', {page: '# Now the host has it too\n'})
        self.assertEqual(self.draft.changes(), {})

    def test_files_are_moved_and_changes_undone(self):
        self.teacher.post(self.draft.path + '/move', **{'from': 'pages/1-start.md', 'to': 'pages/2-start.md'})
        self.draft.save('tasks/triangle/empty.txt', '')
        self.assertEqual(
            self.teacher.get(self.draft.path + '/file?path=tasks/triangle/empty.txt')['text'], ''
        )
        self.teacher.call(
            'DELETE', self.draft.path, {'version': self.draft.version(), 'path': 'tasks/triangle/empty.txt'}
        )
        self.assertEqual(self.draft.changes(), {'pages/1-start.md': 'deleted', 'pages/2-start.md': 'new'})
        self.teacher.call('DELETE', self.draft.path, {'version': self.draft.version()})
        self.assertEqual(self.draft.changes(), {})

    def test_paths_and_sizes_have_limits(self):
        for path in (
            '../a.md',
            '/a.md',
            'a//b.md',
            'a/',
            '.git/config',
            'a\\b.md',
            'a\nb',
            'a' * 241,
            'a/' * 16 + 'b',
        ):
            self.assertEqual(self.draft.send(path, '', None).status, 400, path)
        self.assertEqual(
            [self.draft.send(path, '', None).status for path in ('pages', 'course.md/a')], [409, 409]
        )
        sizes = 2 * MEGABYTE + 1, 2 * MEGABYTE
        self.assertEqual(
            [self.draft.send('large.bin', bytes(size), None).status for size in sizes], [413, 200]
        )
        self.assertEqual(self.draft.changes(), {'large.bin': 'new'})

    def test_a_form_that_is_not_whole_changes_nothing(self):
        body, headers = form(path='a.md', file=b'# A long enough text')
        path = f'/api/{self.draft.path}/file'
        for sent, kind in [
            (body[:-40], headers),
            (body, {'Content-Type': 'multipart/form-data'}),
            ({'path': 'a.md', 'file': '# A'}, {}),
            form(path='a.md'),
            (
                form(file=b'one', path='a.md')[0].rsplit(b'\r\n--', 1)[0] + b'\r\n' + form(file=b'two')[0],
                headers,
            ),
        ]:
            self.assertEqual(self.teacher.send('PUT', path, sent, kind).status, 400, sent)
        self.assertEqual(self.teacher.send('POST', '/api/courses', body, headers).status, 400)
        self.assertEqual(
            self.teacher.send('PUT', path, body, {**headers, 'X-Requested-With': None}).status, 403
        )
        self.assertEqual(self.draft.changes(), {})


class Archives(TeachingCase):
    def test_a_course_goes_out_and_comes_back_as_a_zip(self):
        self.draft.save('pages/été.png', b'\x89PNG\0\xff')
        answer = self.teacher.send('GET', '/api/courses/loops/draft.zip')
        files = unzipped(answer)
        self.assertEqual(
            files,
            {
                'loops/pages/été.png': b'\x89PNG\0\xff',
                **{'loops/' + path: text.encode() for path, text in COURSE.items()},
            },
        )
        self.teacher.post('courses', id='again', title='Again')
        again = Draft(self.teacher, 'again')
        self.assertEqual(again.upload(answer.bytes).status, 200)
        self.assertIn('in use', again.publish()['errors'][0])
        again.save('course.md', '# Again\n')
        self.assertTrue(again.publish()['applied'])
        self.assertEqual(self.teacher.attempt('again.triangle', SOLUTION)['outcome'], 'passed')
        self.assertEqual(self.server.run('load', self.server.write('.', files) + '/loops').returncode, 0)

    def test_zips_as_windows_and_macos_make_them(self):
        stream = io.BytesIO()
        with zipfile.ZipFile(stream, 'w') as archive:
            for path, text in COURSE.items():
                member = zipfile.ZipInfo('My course\\' + path.replace('/', '\\'))
                member.create_system = 0
                archive.writestr(member, text)
        clutter = {'.DS_Store': '', 'pages/': '', 'tasks/twice/Secret.class': '', 'Thumbs.db': ''}
        mac = {
            '__MACOSX/loops/._course.md': '',
            **{'loops/' + path: text for path, text in {**COURSE, **clutter}.items()},
        }
        for archive in stream.getvalue(), zipped(mac), zipped(COURSE):
            self.assertEqual((self.draft.upload(archive).status, self.draft.changes()), (200, {}))

    def test_a_bad_zip_is_explained_and_changes_nothing(self):
        for archive, status, message in [
            (b'not a ZIP at all', 422, 'cannot be used'),
            (zipped(COURSE)[:-30], 422, 'cut short'),
            (zipped({'a.md': ''}), 422, 'no course.md'),
            (zipped({'a/course.md': '', 'b/course.md': ''}), 422, 'outside'),
            (zipped({**COURSE, '../up.md': ''}), 400, 'cannot be a file'),
            (zipped({**COURSE, 'a.bin': bytes(2 * MEGABYTE + 1)}), 422, 'a.bin is over 2 MB'),
            (zipped({**COURSE, **{str(name): bytes(2 * MEGABYTE) for name in range(17)}}), 413, '32 MB'),
            (zipped({**COURSE, **{str(name): '' for name in range(2000)}}), 413, '2000 files'),
        ]:
            answer = self.draft.upload(archive)
            self.assertEqual((answer.status, message in answer.text), (status, True), answer.text)
        self.assertEqual(self.draft.changes(), {})

    def test_a_course_from_before_files_were_kept_is_safe_until_its_zip_comes(self):
        self.execute('DELETE FROM course_files')
        self.assertEqual(self.draft.files(), {})
        self.assertFalse(self.draft.publish(force=True)['applied'])
        self.draft.upload(zipped(COURSE))
        plan = self.draft.publish()
        self.assertEqual((plan['applied'], plan['changes'], self.draft.changes()), (True, [], {}))

    def test_the_built_in_course_can_be_downloaded_by_its_teacher(self):
        files = unzipped(self.staff('right-and-fast').send('GET', '/api/courses/right-and-fast/draft.zip'))
        self.assertEqual(
            files['right-and-fast/course.md'],
            (ROOT / 'harness/serve/content/right-and-fast/course.md').read_bytes(),
        )


class Projects(TeachingCase):
    """The examples' whole assignments, as exercises."""

    def exercise(self, name, starter):
        return {
            f'pages/{name}.md': f'# Page\n\n@task {name}\n',
            f'tasks/{name}/task.md': '# Project\n',
            **files_in(EXAMPLES / name / 'submissions' / starter, f'tasks/{name}/starter/'),
            **files_in(EXAMPLES / name / 'reference', f'tasks/{name}/reference/'),
        }

    def test_each_example_gets_the_score_that_the_command_line_gives(self):
        self.draft.upload(
            zipped(
                {**COURSE, **self.exercise('shop', 'unfinished'), **self.exercise('lending', 'cuts-corners')}
            )
        )
        self.assertEqual(self.draft.publish()['errors'], [])
        student = self.server.member('loops')
        for name in 'shop', 'lending':
            for folder in sorted((EXAMPLES / name / 'submissions').iterdir()):
                expected = self.server.check(EXAMPLES / name / 'reference', folder)
                result = student.attempt('loops.' + name, bundle(java_in(folder)))['result']
                self.assertEqual(
                    [result[key] for key in ('status', 'score')],
                    [expected['status'], expected['score']],
                    folder,
                )
        self.assertEqual(
            student.get('tasks/loops.shop')['starter'],
            bundle(java_in(EXAMPLES / 'shop/submissions/unfinished')),
        )
        self.assertEqual(
            student.get('tasks/loops.shop/provided')['code'],
            bundle(java_in(EXAMPLES / 'shop/reference/provided')),
        )
        self.assertEqual(
            [student.get('tasks/loops.' + name)['provided'] for name in ('shop', 'lending')], [1, 0]
        )

    def test_the_host_loads_the_same_folders_and_a_regrade_splits_the_files(self):
        files = {**COURSE, **self.exercise('lending', 'cuts-corners')}
        self.server.load('loops', files)
        student = self.server.member('loops')
        attempt = student.attempt(
            'loops.lending', bundle(java_in(EXAMPLES / 'lending/submissions/own-style'))
        )
        path = 'tasks/lending/reference/src/test/java/lending/ItemTest.java'
        self.server.load('loops', {path: files[path].replace(b'@Test', b'@Test void more() {} @Test', 1)})
        again = student.get(f'attempts/{attempt["id"]}')
        self.assertEqual(
            (again['outcome'], again['result']['score']), ('passed', attempt['result']['score'] + 1)
        )

    def test_the_editor_sets_a_students_copy_of_a_provided_class_aside_as_a_run_does(self):
        self.draft.save('tasks/triangle/provided/Given.java', 'class Given { static int zero; }')
        self.draft.publish()
        student, copy = self.server.member('loops'), 'class Given { static int zero = 5; }'
        work = 'class A {\n' + SOLUTION.replace('sum = 0', 'sum = Given.zero') + '}\n'
        for files in {'A.java': work + copy}, {'A.java': work, 'B.java': copy}:
            asked = {'task': EXERCISE, 'code': bundle(files)}
            self.assertEqual(student.post('attempts', **asked)['outcome'], 'passed')
            self.assertEqual(student.post('diagnose', **asked)['diagnostics'], [])
            self.assertEqual(student.post('path', test=0, **asked)['yours']['result'], '6')

    def test_the_editor_knows_the_other_files_and_what_is_provided(self):
        self.draft.save('tasks/triangle/provided/Given.java', 'class Given { static int zero; }')
        self.draft.save('tasks/triangle/provided/data.bin', b'\0marker-of-the-data\xff')
        self.assertTrue(self.draft.publish()['applied'])
        student = self.server.member('loops')
        self.assertEqual(
            student.get(f'tasks/{EXERCISE}/provided')['code'],
            bundle({'Given.java': 'class Given { static int zero; }'}),
        )
        files = {
            'B.java': 'class B { static int sum(int n) { int s = Given.zero; '
            'while (n > 0) s += n--; return s; } }',
            'A.java': 'class A {\nstatic int triangle(int n) { return B.sum(n); } }',
        }
        asked = {'task': EXERCISE, 'code': bundle(files)}
        self.assertEqual(student.post('diagnose', **asked)['diagnostics'], [])
        self.assertEqual(student.attempt(EXERCISE, bundle(files))['outcome'], 'passed')
        self.assertIn('<svg', student.post('path', test=0, **asked)['svg'])
        for file, line, before, name in ('A.java', 2, 'B.', 'sum'), ('B.java', 1, 'Given.', 'zero'):
            column = files[file].split('\n')[line - 1].index(before) + len(before) + 1
            found = student.post('complete', file=file, line=line, column=column, **asked)['completions']
            self.assertIn(name, [each['name'] for each in found])
        broken = bundle(files).replace('B.sum', 'B.product')
        for answer in (
            student.post('diagnose', task=EXERCISE, code=broken),
            student.attempt(EXERCISE, broken)['result'],
        ):
            self.assertEqual(
                [(each['file'], each['line']) for each in answer['diagnostics']], [('A.java', 2)]
            )
        self.assertEqual(Client(self.server).status('POST', 'diagnose', **asked), 404)
        for odd in '//// file: ', '//// file: A\n//// file: A\n', '//// file: provided/Given.java\nint':
            self.assertNotEqual(student.attempt(EXERCISE, odd)['outcome'], 'passed')

    def test_a_mistake_in_an_exercises_folders_is_named(self):
        for path, text, message in [
            ('triangle/starter/A.java', '', 'both a Starter.java and'),
            ('triangle/reference/A.java', '', 'both a Reference.java and'),
            ('twice/provided/A.java', '', 'no reference'),
            ('triangle/provided/library.jar', '', 'is an archive'),
            ('junit/starter/notes.txt', '', 'only .java files'),
            ('junit/starter/A.java', 'class A { int f() { return x; } }', 'does not compile'),
            ('junit/starter/Copy.java', self.JUNIT, "holds the reference's tests"),
        ]:
            files = {
                'tasks/junit/task.md': '# JUnit',
                'tasks/junit/starter/A.java': 'class A { int f() { return 0; } }',
                'tasks/junit/reference/ATest.java': self.JUNIT,
            }
            self.draft.upload(zipped({**COURSE, **files, 'tasks/' + path: text}))
            self.assertRegex(
                '\n'.join(self.draft.check()['errors']), f'^tasks/{path.split("/")[0]}.*{re.escape(message)}'
            )

    def test_hidden_tests_do_not_reach_students_unnoticed(self):
        hidden = '// @Hidden\n@Test void two() { if (true) { Assertions.assertTrue(new A().f() > 0, "}"); } }'
        tests = self.JUNIT[:-1] + hidden + '\n}'
        earlier = tests.replace('one()', 'first()')
        files = {
            **COURSE,
            'pages/2.md': '# Two\n\n@task junit\n',
            'tasks/junit/task.md': '# JUnit',
            'tasks/junit/starter/A.java': 'class A { int f() { return 0; } }',
            'tasks/junit/reference/ATest.java': tests,
        }
        for path, text, errors, warnings in [
            ('junit/starter/ATest.java', earlier, 'starter code holds .* `two', '^$'),
            ('junit/provided/Old.java', earlier.replace('ATest', 'Old'), 'provided code holds .* `two', '^$'),
            ('triangle/provided/Old.java', f'class Old {{ {REFERENCE} }}', 'provided code holds', '^$'),
            ('junit/starter/ATest.java', self.JUNIT, '^$', '^$'),
            ('junit/provided/B.java', self.JUNIT.replace('ATest', 'B'), '^$', 'tests in provided/B.java'),
        ]:
            self.draft.upload(zipped({**files, 'tasks/' + path: text}))
            plan = self.draft.check()
            self.assertRegex('\n'.join(plan['errors']), errors, path)
            self.assertRegex('\n'.join(plan['warnings']), warnings, path)

    JUNIT = """import org.junit.jupiter.api.*;
        class ATest { @Test void one() { Assertions.assertEquals(1, new A().f()); } }"""


main()
