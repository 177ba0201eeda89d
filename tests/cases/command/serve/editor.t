Completion and errors. In each text, | stands for the cursor.

  $ python3 -B "$ROOT/tests/serve/editor.py"
