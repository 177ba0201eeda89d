"""Completion and errors. In each text, | stands for the cursor."""

from support import Case, main

START = 'import java.util.*;\r\nclass A {\r\nint f(String s, int[] a, List<String> words, Object o) {\n'
REST = '\n}\nString later() { return ""; }\nString field;\n}\n'


class Editor(Case):
    def completions(self, marked):
        before = marked[: marked.index('|')]
        return self.stranger.post(
            'complete',
            code=marked.replace('|', '', 1),
            line=before.count('\n') + 1,
            column=len(before.split('\n')[-1]) + 1,
        )['completions']

    def names(self, marked):
        return {completion['name'] for completion in self.completions(marked)}

    def test_it_works_wherever_the_code_is_unfinished(self):
        for body in [
            's.|',
            's.| ',
            's.cha|',
            's.ch|arAt(0);',
            's.|charAt(0);',
            'return s.|',
            'int n = 1 + (s.|',
            's.|\nreturn 0;',
            's.|\nint n = 0;',
            'if (s.|',
            'if (s.|) return 1;',
            'while (s.|)',
            'for (int i = s.|',
            'for (int i = 0; i < s.|',
            'for (int i = 0; i < s.|; i++) {}',
            'for (char c : s.|',
            'switch (s.|',
            'try { s.|',
            'try { s.| } catch (Exception e) {}',
            'do { s.|',
            'do {} while (s.|',
            'a[s.|',
            'int[][] b = {{1}, {s.|',
            'int n = a[0] > 0 ? s.|',
            'Math.max(s.|',
            'later().|',
            'field.|',
            's.trim().substring(1)\n    .|',
            '"é🙂".|',
            'var t = s + 1; t.|',
            'unknown(); s.|',
            'unknown(s.|',
            'int n = ;\ns.|',
            's.|\nint = = ;',
            's.|\nString t = "never closed',
            'words.get(0).|',
            'words.stream().map(w -> w.|',
            'words.forEach(w -> { w.|',
            'words.sort((v, w) -> w.|);',
            'if (o instanceof String t && t.|',
            'switch (a[0]) { case 1 -> s.|',
            'switch (a[0]) { case 1 -> { s.|',
            'new Object() { int g() { return s.| } };',
            '/* } */ s. |',
        ]:
            for ending in [REST] if body.startswith(('later', 'field')) else [REST, '']:
                with self.subTest(body=body, ending=ending):
                    self.assertIn('charAt', self.names(START + body + ending))

    def test_members_have_the_receivers_type_arguments(self):
        found = self.completions('import java.util.*;\nvoid f(HashMap<String, List<Integer>> m) { m.| }')
        self.assertIn({'name': 'keySet', 'kind': 'method', 'detail': 'Set<String> keySet()'}, found)
        self.assertEqual([each['name'] for each in found], sorted(each['name'] for each in found))
        self.assertEqual(sum(each['name'] == 'size' for each in found), 1)

    def test_only_what_could_be_used_there_is_offered(self):
        box = '''class Box { int size; private int own; static int count;
            enum Kind { BIG } static Box make() {} }'''
        objects = self.names('class A { void f(Object o) { o.| } }')
        self.assertIn('toString', objects)
        self.assertEqual(self.names(box + 'class A { void f(Box b) { b.| } }') - objects, {'size'})
        self.assertEqual(self.names(box + 'class A { void f() { Box.| } }'), {'count', 'Kind', 'make'})
        self.assertLessEqual({'BIG', 'values'}, self.names(box + 'class A { void f() { Box.Kind.| } }'))
        self.assertIn('own', self.names('class A { private int own; void f() { this.| } }'))
        self.assertEqual(self.names('void f(int[] a) { a.| }') - objects, {'length', 'clone'})
        self.assertIn('a', self.names('record R(int a) {}\nvoid f(R r) { r.| }'))
        self.assertIn('println', self.names('void f() { System.out.| }'))
        self.assertIn(
            'String format(String format, Object... arguments)',
            [each['detail'] for each in self.completions('void f() { String.| }')],
        )

    def test_nothing_is_offered_elsewhere(self):
        for marked in [
            '|',
            '.|',
            'void f(int n) { n.| }',
            'void f() { missing.| }',
            'void f(String s) { s|. }',
            'void f(String s) { // s.|\n}',
            'void f(String s) { s = "s.|"; }',
            'void f() { double d = 1.| }',
            'void f(String s) { s./* | */ }',
            'import java.|',
            'void f(String s) { ' + '(' * 5000 + 's.|',
        ]:
            self.assertEqual(self.names(marked), set(), marked[:50])
        self.assertEqual(self.stranger.post('complete', code='é', line=9, column=9), {'completions': []})

    def test_errors_have_their_places(self):
        self.assertEqual(self.stranger.post('diagnose', code='int f() { return 1; }'), {'diagnostics': []})
        (error,) = self.stranger.post('diagnose', code='\ufeffint f() {\r\n  /* é */ return absent;\r\n}')[
            'diagnostics'
        ]
        self.assertEqual([error[key] for key in ('line', 'column', 'end_line', 'end_column')], [2, 18, 2, 24])


main()
