#!/usr/bin/env python3
"""Checks that every catalogue translates all the source's text, and fills in the same values."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FIELD = re.compile(r"\{(\d*)(:[^}]*)?\}")
STRING = re.compile(r'^(msgid|msgid_plural|msgstr)(?:\[\d\])? "(.*)"$', re.MULTILINE)


def values_of(text: str) -> set[int] | None:
    """The arguments that a format uses, or None if {fmt} would refuse it."""
    numbers = [match[1] for match in FIELD.finditer(text)]
    if re.search("[{}]", FIELD.sub("", text)) or (any(numbers) and not all(numbers)):
        return None
    return {int(number or place) for place, number in enumerate(numbers)}


def misfilled(catalogue: str) -> list[str]:
    """The translations that use other arguments than their English does."""
    english = ""
    wrong = []
    for keyword, text in STRING.findall(re.sub(r'"\n"', "", catalogue)):
        if keyword != "msgstr":
            english = text
        elif english and text and values_of(text) != values_of(english):
            wrong.append(text)
    return wrong


def main() -> int:
    for planted in ("{} of", "{0} of {}", "{} of {} {", "{1} of {2}"):
        assert misfilled(f'msgid "{{}} of {{}}"\nmsgstr ""\n"{planted}"\n') == [planted]
    template = subprocess.check_output([ROOT / "po/extract"])
    faults = 0
    for path in sorted(ROOT.glob("po/*.po")):
        faults += subprocess.run(["msgcmp", "-N", path, "-"], input=template).returncode
        for text in misfilled(path.read_text(encoding="utf-8")):
            print(f"{path.name}: its fields are not those of the English: {text}")
            faults += 1
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
