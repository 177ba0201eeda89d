"""Damages programs of tests/cases/run at random, and grades them against themselves.

Usage: partial.py SEED PROGRAMS VARIANTS, in an empty folder, with assay on PATH.

Each program's `main` is one question, and a small second question stands beside it in a file of its own. A
variant has some tokens of the program deleted, repeated or swapped, or some of its types replaced by one
from an unknown library. Unchecked code has no types, so lowering any would crash the worker and give the
status `error`. Whatever happens to the first question, the second must pass.

Every other variant instead imports some of the JDK's classes from an unknown library. With such a library
it would be a valid program that prints the same, so it must pass or go to a person, and never fail.
"""
import json
import random
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

CASES = Path(__file__).parent.parent / "cases" / "run"
TOKEN = re.compile(r'"(?:\\.|[^"\\\n])*"|//.*|\w+|\S')
MAIN = re.compile(r"(public )?(static )?void main\(")
SECOND = "class SecondQuestion { /* @Test(2) */ static int secondAnswer(int n) { return n + n; } }"
MOVABLE = {"List", "ArrayList", "Map", "HashMap", "TreeMap", "Set", "Iterator", "Iterable", "Comparable",
           "Comparator", "Function", "Supplier", "Runnable", "Optional", "StringBuilder", "Math", "Arrays",
           "Integer", "Long", "Number", "AutoCloseable", "Stream", "Collectors", "Deque", "Random", "Scanner"}
Files = dict[str, str]


def read_program(path: Path) -> Files:
    paths = sorted(path.rglob("*.java")) if path.is_dir() else [path]
    return {str(each.relative_to(path.parent)): each.read_text(errors="replace") for each in paths}


def write_program(folder: Path, files: Files) -> None:
    for name, text in {**files, "SecondQuestion.java": SECOND}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def damage(text: str, generator: random.Random, only_types: bool) -> str:
    tokens = [token for token in TOKEN.finditer(text) if not token[0].startswith("//")]
    types = [token for token in tokens if re.fullmatch(r"[A-Z][a-z]\w*|int|double|boolean", token[0])]
    if only_types and types:
        token, replacement = generator.choice(types), generator.choice(["org.other.Thing", "java.awt.Frame"])
    else:
        token = generator.choice(tokens)
        replacement = generator.choice(["", f"{token[0]} {token[0]}", generator.choice(tokens)[0]])
    return text[:token.start()] + replacement + text[token.end():]


def variant_of(files: Files, generator: random.Random) -> Files:
    changed = dict(files)
    share_of_types = generator.choice([0, 0.8, 1, 1])
    for _ in range(generator.choice([1, 1, 2, 6])):
        name = generator.choice(sorted(changed))
        changed[name] = damage(changed[name], generator, generator.random() < share_of_types)
    return changed


def with_unknown_imports(files: Files, generator: random.Random) -> Files:
    whole = "\n".join(files.values())
    names = sorted(name for name in MOVABLE & set(TOKEN.findall(whole))
                   if not re.search(rf"(class|interface|record|enum) {name}\b", whole))
    for name in generator.sample(names, min(len(names), generator.choice([1, 2]))):
        files = {path: re.sub(r"(?m)^package .*;|\A(?![\s\S]*^package )", rf"\g<0>import org.other.{name};",
                              re.sub(rf"import java[\w.]*\.{name};", "", text), count=1)
                 for path, text in files.items()}
    return files


def is_wrong(report: dict[str, Any]) -> bool:
    passed = [test["name"] for test in report["tests"] if test["passed"]]
    return (report["status"] == "error" or not any("secondAnswer" in name for name in passed)
            or (report["status"] == "failed" and "valid" in report["submission"]))


def grade_variants(folder: Path, files: Files, count: int, generator: random.Random) -> list[str]:
    """Returns the status of each variant, or nothing if the program cannot be a reference."""
    write_program(folder / "reference",
                  {name: MAIN.sub(r"/* @Test() */ \g<0>", text, count=1) for name, text in files.items()})
    for index in range(count // 2):
        write_program(folder / "class" / f"damaged-{index}", variant_of(files, generator))
        write_program(folder / "class" / f"valid-{index}", with_unknown_imports(files, generator))
    job = subprocess.run(["assay", "grade", "--jobs", "1", "--format", "jsonl", "reference", "class"],
                         cwd=folder, capture_output=True, text=True, check=False)
    reports = [json.loads(line) for line in job.stdout.splitlines()]
    for report in filter(is_wrong, reports):
        messages = [each["message"] for each in report["diagnostics"]]
        print(f"{folder}/{report['submission']}: {report['status']}", *messages[:1])
    return [report["status"] for report in reports]


def main() -> None:
    seed, program_count, variant_count = map(int, sys.argv[1:])
    generator = random.Random(seed)
    outputs = sorted(CASES.rglob("*.out"))
    folders = [each.with_suffix("") for each in outputs if each.with_suffix("").is_dir()]
    singles = [each.with_suffix(".java") for each in outputs if each.with_suffix(".java").exists()]
    statuses = []
    for index in range(program_count):
        program = read_program(generator.choice(singles if index % 8 else folders))
        statuses += grade_variants(Path(str(index)), program, variant_count, generator)
    print(f"{statuses.count('passed')} of {len(statuses)} variants passed", file=sys.stderr)
    sys.exit(0 if statuses else "no program could be graded")


main()
