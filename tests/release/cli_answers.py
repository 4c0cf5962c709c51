"""Holds today's programs to the answers that a release gave.

Usage: cli_answers.py check|record FOLDER_OF_PROGRAMS TABLE

Each line of a table is one JSON object. `call` is a shell command, and `may_vary` names the keys
whose values no rule fixes, such as the coach's choices; "text" stands for output that is not JSON.
`record`, given the released programs, fills in `status`, `complains` and `out`.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Iterator

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"
Row = dict[str, Any]


def answer(call: str, programs: Path) -> Row:
    """Runs a call beside a copy of the fixtures, with no display and none of the player's files."""
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(FIXTURES, Path(scratch) / "fixtures")
        (Path(scratch) / "games").symlink_to("fixtures/release-1/games")
        environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
        environment.update(PATH=f"{programs}{os.pathsep}{os.environ['PATH']}", LC_ALL="C",
                           XDG_DATA_HOME=scratch, XDG_RUNTIME_DIR=scratch)
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", call], cwd=scratch, env=environment, encoding="utf-8",
            stdin=subprocess.DEVNULL, capture_output=True, check=False)
    out: Any = done.stdout
    if "--json" in call:
        out = [json.loads(line) for line in done.stdout.splitlines()]
    elif "--help" in call:
        out = dict.fromkeys(re.findall(r"(?<![\w-])--[a-z-]+", done.stdout), True)
    # Graphics drivers chatter, so only the complaints of a failed call are part of the promise.
    return {"status": done.returncode, "complains": done.returncode != 0 and done.stderr != "",
            "out": out}


def same_type(then: Any, now: Any) -> bool:
    return type(then) is type(now) or (type(then) is float and type(now) is int)


def breaks(then: Any, now: Any, may_vary: list[str], where: str, fixed: bool) -> Iterator[str]:
    """How `now` would fail a script that was written for `then`. New keys are no failure."""
    if not same_type(then, now):
        yield f"{where} was {then!r}, and is of another type: {now!r}"
    elif isinstance(then, dict):
        for key, value in then.items():
            if key in now:
                yield from breaks(value, now[key], may_vary, f"{where}.{key}",
                                  fixed and key not in may_vary)
            elif fixed or not key.isdigit():  # Keys that are tiles depend on the play.
                yield f"{where}.{key} is gone"
    elif isinstance(then, list) and not fixed:
        for index, item in enumerate(now if then else []):
            # Items differ in shape, as where a value may be null, so any released one will do.
            yield from min((list(breaks(old, item, may_vary, f"{where}[{index}]", fixed))
                            for old in then), key=len)
    elif isinstance(then, list) and len(then) == len(now):
        for index, (old, new) in enumerate(zip(then, now)):
            yield from breaks(old, new, may_vary, f"{where}[{index}]", fixed)
    elif fixed and then != now:
        yield f"{where} was {then!r}, and is {now!r}"


def check(row: Row, programs: Path) -> Iterator[str]:
    now = answer(row["call"], programs)
    may_vary = row.get("may_vary", [])
    for part, value in now.items():
        fixed = part != "out" or "text" not in may_vary
        yield from breaks(row[part], value, may_vary, f"$ {row['call']}\n  {part}", fixed)


def main() -> int:
    verb, folder, name = sys.argv[1:]
    programs, table = Path(folder).resolve(), Path(name)
    rows = [json.loads(line) for line in table.read_text(encoding="utf-8").splitlines()]
    if verb == "record":
        lines = (json.dumps(row | answer(row["call"], programs)) + "\n" for row in rows)
        table.write_text("".join(lines), encoding="utf-8")
        return 0
    faults = [fault for row in rows for fault in check(row, programs)]
    print("\n".join(faults) or f"{len(rows)} calls answer as they did")
    return 1 if faults or not rows else 0


if __name__ == "__main__":
    sys.exit(main())
