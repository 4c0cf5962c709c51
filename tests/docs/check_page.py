"""Runs the examples of one Markdown page, and checks its links.

docs/building.md describes the kinds of example.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parents[2]
FENCE = re.compile(r"^```([^\n]*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\((?![a-z]+:)([^)#\s]+)")


def run(script: str, folder: Path, given: str = "") -> tuple[int, str]:
    """The exit status of a shell script, and all that it printed."""
    done = subprocess.run(
        ["bash", "-c", script], cwd=folder, input=given, encoding="utf-8",
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    return done.returncode, done.stdout


def matches(expected: str, printed: str) -> bool:
    """Compares two texts, where ... in the first stands for anything."""
    pattern = ".*".join(map(re.escape, expected.rstrip().split("...")))
    lines = (line.rstrip() for line in printed.rstrip().split("\n"))
    return re.fullmatch(pattern, "\n".join(lines), re.DOTALL) is not None


def check_session(session: str, folder: Path) -> Iterator[str]:
    for step in re.split(r"^\$ ", session, flags=re.MULTILINE)[1:]:
        command, expected = re.split(r"(?<!\\)\n", step, maxsplit=1)
        status, printed = run(command, folder)
        shows_error = re.search(r"^cube2048(-cli)?: ", expected, re.MULTILINE)
        if not matches(expected, printed):
            yield f"$ {command}\nshould print:\n{expected}but prints:\n{printed}"
        elif status != 0 and not shows_error:
            yield f"$ {command}\nexits with {status}:\n{printed}"


def check_block(info: list[str], body: str, folder: Path) -> Iterator[str]:
    for word in info:
        if word.startswith("file="):
            (folder / word.removeprefix("file=")).write_text(body, encoding="utf-8")
    if info[:1] == ["console"]:
        yield from check_session(body, folder)
    elif info[:1] == ["cube2048"]:
        status, printed = run("cube2048-cli replay -", folder, body)
        if status != 0:
            yield f"this record does not play:\n{body}{printed}"


def check_page(page: Path) -> Iterator[str]:
    text = page.read_text(encoding="utf-8")
    for target in LINK.findall(FENCE.sub("", text)):
        if not (page.parent / target).exists():
            yield f"the link to {target} leads nowhere"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name in ("docs", "puzzles", "tests"):
            (folder / name).symlink_to(ROOT / name)
        os.environ["XDG_DATA_HOME"] = scratch
        for info, body in FENCE.findall(text):
            yield from check_block(info.split(), body, folder)


def main() -> int:
    programs, page = sys.argv[1:]
    os.environ["PATH"] = str(Path(programs).resolve()) + os.pathsep + os.environ["PATH"]
    faults = list(check_page(Path(page)))
    for fault in faults:
        print(f"{page}: {fault}")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
