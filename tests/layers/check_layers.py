"""Holds every #include in the product to layers.ini.

It reads the text, so it also sees code that this platform does not compile.
"""

import configparser
import posixpath
import re
import sys
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Iterator, Optional

ROOT = Path(__file__).resolve().parents[2]
FOLDERS = ("app", "engine", "render", "tools")
SUFFIXES = (".c", ".cc", ".cpp", ".h", ".hpp", ".inc", ".inl", ".mm")
INCLUDE = re.compile(r'\s*#\s*include\s*(?:"([^"]+)"|<([^>]+)>|(\S+))')


class Layers:
    def __init__(self, table: str) -> None:
        sections = configparser.ConfigParser()
        sections.read_string(table)
        self.files: dict[str, str] = {}
        self.headers: dict[str, str] = {}
        self.allowed: dict[str, set[str]] = {}
        for name in sections.sections():
            section = sections[name]
            self.files.update(dict.fromkeys(section.get("files", "").split(), name))
            self.headers.update(dict.fromkeys(section.get("headers", "").split(), name))
            allowed = {name}
            for used in section.get("uses", "").split():
                if used not in self.allowed:
                    raise ValueError(f"[{name}] uses {used}, which does not come before it")
                allowed |= {used} | (self.allowed[used] & set(self.files.values()))
            self.allowed[name] = allowed


def section_of(name: str, patterns: dict[str, str]) -> Optional[str]:
    matches = [pattern for pattern in patterns if fnmatchcase(name, pattern)]
    return patterns[max(matches, key=len)] if matches else None


def read_sources() -> dict[str, str]:
    return {path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
            for folder in FOLDERS for path in sorted((ROOT / folder).rglob("*"))
            if path.suffix in SUFFIXES}


def read_layers() -> Layers:
    return Layers(Path(__file__).with_name("layers.ini").read_text(encoding="utf-8"))


def own_file(header: str, includer: str) -> Optional[str]:
    """The project's file that a compiler would find, however its name is spelt."""
    for folder in (posixpath.dirname(includer), "", "engine/include"):
        path = posixpath.normpath(posixpath.join(folder, header))
        if (ROOT / path).is_file():
            return path
    return None


def faults_in(path: str, text: str, layers: Layers) -> Iterator[str]:
    layer = section_of(path, layers.files)
    if layer is None:
        yield f"{path}: layers.ini gives it no layer"
        return
    for number, line in enumerate(text.splitlines(), 1):
        if not (include := INCLUDE.match(line)):
            continue
        header = include[1] or include[2]
        if not header:
            needed: Optional[str] = "a macro"
        elif target := own_file(header, path):
            needed = section_of(target, layers.files) or "a file of no layer"
        elif header.startswith(tuple(f"{folder}/" for folder in FOLDERS)):
            needed = "a file that does not exist"
        else:
            needed = section_of(header, layers.headers)
        if needed is not None and needed not in layers.allowed[layer]:
            yield f"{path}:{number}: {layer} may not include {needed}: {line.strip()}"


def main() -> int:
    layers, sources = read_layers(), read_sources()
    faults = [fault for path, text in sources.items() for fault in faults_in(path, text, layers)]
    print("\n".join(faults) or f"{len(sources)} files keep to their layers")
    return 1 if faults or not sources else 0


if __name__ == "__main__":
    sys.exit(main())
