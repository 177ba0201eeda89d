A bad archive or member costs only its own submission.

  $ . "$ROOT/tests/cases/command/downloads/downloads.sh"
  $ pack class <<'END'
  > student01.java = right
  > student02.zip!../Twice.java = right
  > student03/../student01.java = half
  > student04.zip!a.zip!b.zip!c.zip!d.zip!Twice.java = right
  > student05.zip = binary
  > ../student06.java = right
  > END
  $ cp Reference.java Twice.java; zip -q -P secret student07.zip Twice.java; cp Twice.java student08.java; zip -q -P secret class.zip student08.java
  $ python3 - <<'END'
  > import io, struct, tarfile, zipfile
  > right = open("Reference.java", "rb").read()
  > def zipped(members):
  >     stream = io.BytesIO()
  >     with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
  >         for name, contents in members: archive.writestr(name, contents)
  >     return bytearray(stream.getvalue())
  > def claiming(size, name):
  >     archive = zipped([(name, bytes(8 << 20))])
  >     for offset in 22, archive.rindex(b"PK\1\2") + 24: struct.pack_into("<I", archive, offset, size)
  >     return archive
  > with zipfile.ZipFile("class.zip", "a", zipfile.ZIP_DEFLATED) as archive:
  >     archive.write("student07.zip")
  >     archive.writestr("student09.java", bytes(8 << 20))
  >     archive.writestr("student10.zip", claiming(10, "Twice.java"))
  >     archive.writestr("student11.zip", claiming(10, "inner.zip"))
  >     archive.writestr("student12.zip", claiming(1 << 31, "film.mp4"))
  >     archive.writestr("student13.zip", zipped([(f"{n}.java", f"//{n}") for n in range(1001)]))
  >     archive.writestr("student14.zip", zipped([("Twice.java", right)])[:-30])
  >     archive.writestr("student15.java", right)
  >     archive.writestr("student16.java", right)
  >     archive.writestr("student17.zip", b"PK\1\2" * 70000)
  >     start = archive.getinfo("student15.java").header_offset + 30 + len("student15.java")
  > with open("class.zip", "r+b") as file:
  >     file.seek(start)
  >     file.write(b"\xff" * 8)
  > END
  $ roll class.zip | sed 's/\(unpacked: \)\(ZIP\|Enc\|Pass\|Unrec\).*/\1.../'
  student06.java: the path ../student06.java leads out of its folder
  student01.java: 2
  student02.zip: the path ../Twice.java leads out of its folder
  student03: the path student03/../student01.java leads out of its folder
  student04.zip: class.zip/student04.zip/a.zip/b.zip/c.zip/d.zip is over the limit for archives: 256 MB unpacked, 65536 members, and 4 within one another
  student05.zip: class.zip/student05.zip cannot be unpacked: ...
  student07.zip: class.zip/student07.zip/Twice.java cannot be unpacked: ...
  student08.java: class.zip/student08.java cannot be unpacked: ...
  student09.java: with class.zip/student09.java, the source is over the limit of 2 MB or 1000 files
  student10.zip: class.zip/student10.zip/Twice.java cannot be unpacked: it is larger than the archive says
  student11.zip: class.zip/student11.zip/inner.zip cannot be unpacked: it is larger than the archive says
  student12.zip: class.zip/student12.zip is over the limit for archives: 256 MB unpacked, 65536 members, and 4 within one another
  student13.zip: with class.zip/student13.zip/1000.java, the source is over the limit of 2 MB or 1000 files
  student14.zip: class.zip/student14.zip cannot be unpacked: its end is missing or damaged, as when a download is cut short
  student15.java: class.zip/student15.java cannot be unpacked: ...
  student16.java: 2
  student17.zip: class.zip/student17.zip is over the limit for archives: 256 MB unpacked, 65536 members, and 4 within one another

A download that is cut short stops the job, wherever the cut is: even just after a student's own ZIP.

  $ mkdir whole; for n in 1 2; do zip -q whole/student0$n.zip Twice.java; done; zip -q -0 -r whole.zip whole
  $ for size in $(seq 5 37 "$(wc -c < whole.zip)"); do head -c "$size" whole.zip > cut.zip; assay grade Reference.java cut.zip 2>&1; echo "status $?"; done | sort -u
  cut.zip: error: this archive cannot be read: its end is missing or damaged, as when a download is cut short
  status 2
  $ head -c -30 class.tgz > cut.tgz; status assay grade Reference.java cut.tgz
  2

A comment, the 64-bit form and a ZIP that was written to a pipe are not damage.

  $ zip -q -fz -r large.zip whole; echo remark | zip -q -z whole.zip; zip -q -r - whole | cat > piped.zip
  $ roll whole.zip large.zip piped.zip | sort | uniq -c | xargs
  3 student01.zip: 2 3 student02.zip: 2

A damaged header costs only its own member, even the first. A name that wrongly claims to be UTF-8 costs only its spelling.

  $ python3 - <<'END'
  > import io, struct, zipfile, zlib
  > right = open("Reference.java", "rb").read()
  > def zipped(members):
  >     stream = io.BytesIO()
  >     with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
  >         for name, contents in members: archive.writestr(name, contents)
  >         starts = [member.header_offset for member in archive.infolist()]
  >     return bytearray(stream.getvalue().replace("§".encode(), b"\xe9\xe8")), starts
  > twice_named = zipfile.ZipInfo("notes.pdf")
  > twice_named.extra = struct.pack("<HHBI", 0x7075, 6, 1, zlib.crc32(b"notes.pdf")) + b"\xe9"
  > inner, _ = zipped([("§.pdf", b""), (twice_named, b""), ("§/Twice.java", right)])
  > whole, starts = zipped([(f"student0{n}.java", right) for n in range(1, 7)] + [("student07§.java", right), ("student08.zip", inner)])
  > for member, offset, damage in (0, 0, b"\0" * 30), (1, 26, b"\xff\xff"), (2, 28, b"\x09"), (3, 38, b"9"), (5, 2, b"??"):
  >     whole[starts[member] + offset:starts[member] + offset + len(damage)] = damage
  > open("headers.zip", "wb").write(whole)
  > END
  $ roll headers.zip
  student01.java: headers.zip/student01.java cannot be unpacked: its header is damaged
  student02.java: headers.zip/student02.java cannot be unpacked: its header is damaged
  student03.java: headers.zip/student03.java cannot be unpacked: its header is damaged
  student04.java: headers.zip/student04.java cannot be unpacked: its header is damaged
  student05.java: 2
  student06.java: headers.zip/student06.java cannot be unpacked: its header is damaged
  student07��.java: 2
  student08.zip: 2
