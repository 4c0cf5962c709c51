"""Plays one game through `cube2048-cli play --json`. Arguments are passed on as rule options."""

import json
import random
import subprocess
import sys
from typing import Any

command = ["cube2048-cli", "play", "--json", *sys.argv[1:]]
with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
    def send(tokens: str) -> Any:
        assert game.stdin and game.stdout
        print(tokens, file=game.stdin, flush=True)
        return json.loads(game.stdout.readline())

    assert game.stdout
    state = json.loads(game.stdout.readline())
    dice = random.Random(0)
    while not state["over"]:
        if state["legal"]:
            slides = [move for move in state["legal"] if move.islower()]
            state = send(dice.choice(slides or state["legal"]))
        else:
            # The cube is full and its front is stuck, but another face can still merge.
            state = send(dice.choice("xy"))
    print(f"score {state['score']}, top tile {state['top']}, {state['moves']} moves")
