A submission's archives may unpack to 256 MB, in members that count for at least 4 KB, and lie 4 within one another.

  $ . "$ROOT/tests/cases/command/limits/capped.sh"
  $ echo '/* @Test() */ int one() { return 1; }' > Reference.java
  $ python3 - <<'END'
  > import shutil, zipfile
  > def zipped(name, members):
  >     with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
  >         archive.write("Reference.java")
  >         for member, contents in members: archive.writestr(member, contents)
  > for name, extra in ("within", 0), ("beyond", 1):
  >     zipped(f"size-{name}.zip", [("film.mp4", bytes((256 << 20) - 4096 + extra))])
  >     zipped(f"members-{name}.zip", [(f"{number}/", "") for number in range(65535 + extra)])
  > END
  $ inner=Reference.java; for depth in 1 2 3 4 5; do zip -q depth-$depth.zip $inner; inner=depth-$depth.zip; done
  $ for name in size-within size-beyond members-within members-beyond depth-4 depth-5; do echo "$name: $(outcomes Reference.java $name.zip)"; done
  size-within: one(): pass
  size-beyond: unsupported
  members-within: one(): pass
  members-beyond: unsupported
  depth-4: one(): pass
  depth-5: unsupported
