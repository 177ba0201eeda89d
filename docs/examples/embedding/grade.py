"""Usage: grade.py REFERENCE SUBMISSION..."""

import json
import os
import sys
from contextlib import closing
from ctypes import CDLL, POINTER, Structure, byref, c_char_p, c_int, c_size_t, c_void_p
from pathlib import Path
from typing import Any

ASSAY_STUDENT = 1
ASSAY_JSON = 0

Report = dict[str, Any]


class Options(Structure):
    _fields_ = [("method", c_char_p), ("encoding", c_char_p), ("audience", c_int), ("jobs", c_int),
                ("layout", c_char_p), ("shard", c_int), ("shard_count", c_int), ("keeps_sources", c_int)]


class Source(Structure):
    _fields_ = [("name", c_char_p), ("text", c_char_p), ("size", c_size_t)]


library = CDLL("libassay.so.0")
library.assay_suite_load.argtypes = [c_char_p, POINTER(Options), POINTER(c_void_p)]
library.assay_suite_load.restype = c_void_p
library.assay_suite_free.argtypes = [c_void_p]
library.assay_suite_free.restype = None
library.assay_grade_sources.argtypes = [c_void_p, c_char_p, POINTER(Source), c_int]
library.assay_grade_sources.restype = c_void_p
library.assay_report_text.argtypes = [c_void_p, c_int, c_int]
library.assay_report_text.restype = c_char_p
library.assay_report_free.argtypes = [c_void_p]
library.assay_report_free.restype = None


def take_report(handle: int | None) -> Report:
    """Copies a report out of the library, and frees it there."""
    text = library.assay_report_text(handle, ASSAY_JSON, 0) if handle else None
    library.assay_report_free(handle)
    if text is None:
        raise MemoryError
    report: Report = json.loads(text)
    return report


class Suite:
    """A reference, loaded once. Any number of threads may grade with it."""

    def __init__(self, reference: str) -> None:
        failure = c_void_p()
        options = Options(audience=ASSAY_STUDENT)
        self.handle = library.assay_suite_load(os.fsencode(reference), byref(options), byref(failure))
        if not self.handle:
            raise ValueError(take_report(failure.value)["diagnostics"][0]["message"])

    def grade(self, name: str, text: bytes) -> Report:
        source = Source(os.fsencode(name), text, len(text))
        return take_report(library.assay_grade_sources(self.handle, source.name, byref(source), 1))

    def close(self) -> None:
        library.assay_suite_free(self.handle)
        self.handle = None


def print_report(report: Report) -> None:
    score = "no score" if report["score"] is None else f"{report['score']} of {report['max_score']}"
    print(f"{report['submission']}: {score}")
    for diagnostic in report["diagnostics"]:
        print(f"  {diagnostic['message']}")
    for test in report["tests"]:
        if test.get("hidden") and not test["passed"]:
            print(f"  {test['name']} failed")
        for check in test["checks"]:
            if not check["passed"]:
                print(f"  {test['name']}: {check['message']}")


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with closing(Suite(sys.argv[1])) as suite:
        for path in sys.argv[2:]:
            print_report(suite.grade(path, Path(path).read_bytes()))


if __name__ == "__main__":
    main()
