#!/usr/bin/env python3
"""Gathers the browser version into a folder of static files.

Usage: make_site.py [--address=URL] SITE FILE...

Each FILE is one that the build made. They and the page's scripts go into a subfolder named after
their contents, so that no page can load files of two builds. Catalogues and fonts go into its
folder languages/, from which a page fetches only those that it needs.
"""

import argparse
import gettext
import hashlib
import html
import io
import json
import re
import shutil
import subprocess
from pathlib import Path

WEB = Path(__file__).resolve().parent
ROOT = WEB.parent.parent
ICON = ROOT / "packaging/cube2048.svg"
WEIGHTS = ROOT / "engine/coach/search/flat/flat.weights"
PREVIEW = ROOT / "docs/pictures/journey.png"
ICON_OPTIONS = {
    "icon-192.png": ["--width=192"],
    "icon-512.png": ["--width=512"],
    # Launchers crop this one to their own shape, and may show only a circle in its middle.
    "icon-padded.png": ["--width=400", "--page-width=512", "--page-height=512", "--left=56",
                        "--top=56", "--background-color=#0b1236"],
}


def digest_of(*contents: bytes) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:12]


def licences() -> bytes:
    paths = [ROOT / "LICENSE"] + [
        ROOT / f"third_party/licences/{name}.txt"
        for name in ("dear-imgui", "emscripten", "fmt", "glm", "nlohmann-json", "noto-sans-cjk",
                     "roboto", "stb", "utfcpp")]
    return b"\n\n".join(f"==== {path.stem}\n\n".encode() + path.read_bytes() for path in paths)


def page_words(page: str, language_files: dict[str, bytes]) -> str:
    """For page/words.js: each language's translations of the page's marked text, as JSON."""
    texts = [" ".join(text.split()) for text in re.findall(r" data-text>([^<]*)", page)]
    catalogues = {Path(name).stem.replace("_", "-"): gettext.GNUTranslations(io.BytesIO(content))
                  for name, content in language_files.items() if name.endswith(".mo")}
    return json.dumps({tag: {text: catalogue.gettext(text) for text in texts}
                       for tag, catalogue in catalogues.items()}, ensure_ascii=False)


def preview_tags(address: str) -> str:
    """A chat shows a picture for a link only if the page gives the picture's whole address."""
    if not address:
        return ""
    picture = html.escape(address.removesuffix("index.html").rstrip("/") + "/preview.png")
    return (f'<meta property="og:image" content="{picture}">\n'
            '<meta name="twitter:card" content="summary_large_image">')


def site_files(built: list[Path], address: str) -> dict[str, bytes]:
    language_files = {path.name: path.read_bytes()
                      for path in built if path.parent.name == "languages"}
    compiled = [path for path in built if path.name not in language_files]
    page_scripts = sorted(WEB.glob("page/*.js"))
    code = {path.name: path.read_bytes()
            for path in [*compiled, *page_scripts, WEB / "workers/coach_worker.js"]}
    weights = WEIGHTS.read_bytes()
    weights_name = f"flat-{digest_of(weights)}.weights"
    code["coach_worker.js"] = code["coach_worker.js"].replace(b"@WEIGHTS@", weights_name.encode())
    top = {path.name: path.read_bytes() for path in sorted(WEB.glob("site/*"))}
    top["index.html"] = top["index.html"].replace(b"@PREVIEW@", preview_tags(address).encode())
    top["icon.svg"] = ICON.read_bytes()
    worker = (WEB / "workers/service_worker.js").read_text(encoding="utf-8")
    listed = " ".join(language_files)
    worker = worker.replace("@LANGUAGE_FILES@", listed)
    code["languages.js"] = code["languages.js"].replace(b"@LANGUAGE_FILES@", listed.encode())
    words = json.dumps(page_words(top["index.html"].decode(), language_files), ensure_ascii=False)
    code["words.js"] = code["words.js"].replace(b'"@WORDS@"', words.encode())

    build = "build-" + digest_of(*code.values(), *language_files.values(), *top.values(),
                                 worker.encode())
    files = top | {f"{build}/{name}": content for name, content in code.items()}

    # Without these a browser would find each script only after loading the one before.
    preloads = "\n".join(f'<link rel="modulepreload" href="{build}/{name}">'
                         for name in ["game.js", *(path.name for path in page_scripts)])
    page = top["index.html"].decode().replace("@PRELOADS@", preloads)
    files["index.html"] = page.replace("@BUILD@", build).encode()
    kept_offline = " ".join("./" if name == "index.html" else name for name in files)
    files["service_worker.js"] = (
        worker.replace("@BUILD@", build).replace("@FILES@", kept_offline).encode())

    for name, options in ICON_OPTIONS.items():
        files[name] = subprocess.check_output(["rsvg-convert", *options, ICON])
    files |= {f"{build}/languages/{name}": content for name, content in language_files.items()}
    files[weights_name] = weights
    if address:
        files["preview.png"] = PREVIEW.read_bytes()
    files["licences.txt"] = licences()
    return files


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--address", default="", help="where the site will be published")
    parser.add_argument("site", type=Path)
    parser.add_argument("built", type=Path, nargs="+")
    arguments = parser.parse_args()
    site: Path = arguments.site
    files = site_files(arguments.built, arguments.address)
    # The folder itself stays, since a server may be running in it.
    for old in site.glob("build-*"):
        shutil.rmtree(old)
    for old in site.glob("flat-*.weights"):
        old.unlink()
    for name, content in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(content)


if __name__ == "__main__":
    main()
