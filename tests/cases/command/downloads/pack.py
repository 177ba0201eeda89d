"""Makes one download as NAME.zip, NAME.tgz and the folder NAME, from lines of `PATH = CONTENTS`.

CONTENTS is a key of the table below, `link`, or else the text itself. `a.zip!b` is a member of an archive
within, a path that ends in `/` is a folder, and `%E9` is a byte.
"""
import io
import os
import sys
import tarfile
import zipfile
from urllib.parse import unquote_to_bytes

CONTENTS = {
    b"right": b"class Twice { static int twice(int n) { return n + n; } }\n",
    b"half": b"class Twice { static int twice(int n) { return n * n; } }\n",
    b"caller": b"class Twice { static int twice(int n) { return Helper.add(n, n); } }\n",
    b"helper": b"class Helper { static int add(int a, int b) { return a + b; } }\n",
    b"binary": b"\xca\xfe\xba\xbe\0\0\0\x41",
}


class Member(zipfile.ZipInfo):
    """Keeps a name that is not UTF-8 as it is, as older tools do."""

    def _encodeFilenameFlags(self):
        name = os.fsencode(self.filename)
        return name, self.flag_bits | (0x800 if name.decode(errors="ignore").encode() == name else 0)


def zipped(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for path, contents in files.items():
            member = Member(os.fsdecode(path))
            mode = 0o120777 if contents == b"link" else 0o40755 if path.endswith(b"/") else 0o100644
            member.external_attr = mode << 16
            archive.writestr(member, contents, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def nested(files):
    outer = {}
    for path, contents in files.items():
        head, mark, rest = path.partition(b"!")
        outer[head] = {**outer.get(head, {}), rest: contents} if mark else contents
    return {path: zipped(nested(contents)) if isinstance(contents, dict) else contents
            for path, contents in outer.items()}


def write_folder(name, files):
    for path, contents in files.items():
        target = os.path.join(os.fsencode(name), path)
        os.makedirs(os.path.dirname(target), exist_ok=True)
        if contents == b"link":
            os.symlink(os.path.abspath("Reference.java"), target)
        elif not path.endswith(b"/"):
            with open(target, "wb") as file:
                file.write(contents)


def main(name):
    lines = (unquote_to_bytes(line.rstrip(b"\n")).partition(b" = ") for line in sys.stdin.buffer)
    files = nested({path: CONTENTS.get(contents, contents) for path, _, contents in lines})
    with open(name + ".zip", "wb") as file:
        file.write(zipped(files))
    write_folder(name, {path: contents for path, contents in files.items() if b"../" not in path})
    with tarfile.open(name + ".tgz", "w:gz", format=tarfile.GNU_FORMAT) as archive:
        archive.add(name, ".")


main(sys.argv[1])
