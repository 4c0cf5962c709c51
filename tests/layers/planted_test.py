"""Plants wrong includes, and expects check_layers.py to catch each."""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from check_layers import FOLDERS, ROOT, Layers, faults_in, read_layers

WRONG = [
    ("engine/rules", '"cube2048/game.hpp"', "game-api"),
    ("engine/game", '"cube2048/coach.hpp"', "coach-api"),
    ("engine/include/cube2048", '"engine/rules/deal.hpp"', "rules"),
    ("render", '"cube2048/rules.hpp"', "rules-api"),
    ("app/cli", '"engine/coach/search/search.hpp"', "coach"),
    ("app/cli", '"render/scene.hpp"', "view"),
    ("app/play", '"render/renderer.hpp"', "render"),
    ("app/play", "<glad/gl.h>", "gl"),
    ("app/progress", '"app/store/store.hpp"', "store"),
    ("app/audio", '"app/store/store.hpp"', "store"),
    ("app/session", '"app/audio/audio.hpp"', "audio"),
    ("app/session", '"../audio/audio.hpp"', "audio"),
    ("app/session", "<app/audio/audio.hpp>", "audio"),
    ("app/session", '"app/session/../audio/audio.hpp"', "audio"),
    ("app/session", "<imgui.h>", "imgui"),
    ("app/session", "<thread>", "threads"),
    ("app/session", '"app/tasks/thread_tasks.hpp"', "thread-tasks"),
    ("app/session", "<cube2048/parallel.hpp>", "parallel"),
    ("app/tasks", "<future>", "threads"),
    ("app/ui", "<mutex>", "locks"),
    ("app/store", "<filesystem>", "files"),
    ("app/store", '"app/platform/terminal.hpp"', "platform"),
    ("app/ui", "<fstream>", "files"),
    ("app/ui", "<unistd.h>", "system"),
    ("app/shell", "<GLFW/glfw3.h>", "system"),
    ("app/shell", "<emscripten.h>", "system"),
    ("app/web", '"app/desktop/window.hpp"', "desktop"),
    ("app/web", "<thread>", "threads"),
    ("app/desktop", '"tests/app/rig.hpp"', "a file of no layer"),
    ("app/web", '"app/ui/gone.hpp"', "a file that does not exist"),
    ("app/ui", "HEADER", "a macro"),
]


class Planted(unittest.TestCase):
    def test_each_wrong_include_is_named(self) -> None:
        layers = read_layers()
        for folder, header, needed in WRONG:
            with self.subTest(folder=folder, header=header):
                text = f"#include <vector>\n  # include {header}  // why\n"
                faults = list(faults_in(f"{folder}/planted.cpp", text, layers))
                self.assertEqual(len(faults), 1)
                self.assertRegex(faults[0], rf"planted.cpp:2: \S+ may not include {needed}: ")

    def test_a_new_folder_needs_a_layer(self) -> None:
        self.assertEqual(list(faults_in("app/new/a.cpp", "", read_layers())),
                         ["app/new/a.cpp: layers.ini gives it no layer"])

    def test_the_table_cannot_hold_a_cycle(self) -> None:
        with self.assertRaisesRegex(ValueError, "does not come before"):
            Layers("[a]\nfiles = a/*\nuses = b\n[b]\nfiles = b/*\nuses = a")

    def test_a_tree_with_a_wrong_include_fails(self) -> None:
        with tempfile.TemporaryDirectory() as copy:
            for folder in (*FOLDERS, "tests/layers"):
                shutil.copytree(ROOT / folder, Path(copy) / folder)
            (Path(copy) / "app/ui/hud/planted.hpp").write_text('#include "app/audio/audio.hpp"\n')
            done = subprocess.run([sys.executable, f"{copy}/tests/layers/check_layers.py"],
                                  capture_output=True, encoding="utf-8", check=False)
        self.assertEqual(done.returncode, 1)
        self.assertIn("app/ui/hud/planted.hpp:1: ui may not include audio", done.stdout)


if __name__ == "__main__":
    unittest.main()
