The database: migrations, backups, removal, a full disk, and being killed.

  $ python3 -B "$ROOT/tests/serve/storage.py"
