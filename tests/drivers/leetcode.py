"""Runs a `class Solution` for LeetCode 51 or 52, as it is typed there.

check_program uses this by itself. To use it by hand:

    python3 tests/drivers/leetcode.py mine.py < in.txt

It reads n, and prints what the method returns. A class that has both methods
is run as problem 52, unless 51 follows the file's name. Helper modules are found
beside the file, or in a folder that follows the problem's number.
"""

from __future__ import annotations

import array
import contextlib
import json
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType
from typing import Any

METHODS = {"52": "totalNQueens", "51": "solveNQueens"}

# LeetCode imports these, and all that is in them. `builtins` comes late, so that `pow` stays.
MODULES = """string re datetime collections heapq bisect copy math random statistics itertools
             functools operator io sys json builtins typing""".split()


def load(path: str, helpers: str) -> Any:
    """The class `Solution` in the file at `path`, which may import from the folder `helpers`."""
    sys.modules["solution"] = ModuleType("solution")  # `dataclass` looks a class's module up
    names = vars(sys.modules["solution"])
    for module in MODULES:
        exec(f"from {module} import *", names)
    for module in MODULES:
        exec(f"import {module}", names)
    names["array"] = type("array", (array.array,), {"array": array.array})  # the type or the module
    sys.path.append(helpers)
    # An old Python inherits our `annotations`, so that it takes `list[int]` and `int | None`.
    code = compile(Path(path).read_bytes(), path, "exec", dont_inherit=sys.version_info >= (3, 10))
    with contextlib.suppress(SystemExit):  # a main of the user's own may end so
        exec(code, names)
    if "Solution" not in names:
        sys.exit(f"error: {path} has no class Solution")
    return names["Solution"]


def as_lists(value: Any) -> Any:
    """`value`, with a list for each generator, tuple, set or other iterable in it."""
    if isinstance(value, Iterable) and not isinstance(value, str):
        return [as_lists(item) for item in value]
    return value


def call(solution: Any, methods: list[str], n: int) -> Any:
    """What a new object returns."""
    for method in methods:
        if hasattr(solution, method):
            return as_lists(getattr(solution(), method)(n))
    sys.exit(f"error: class Solution has no method {' or '.join(methods)}")


def as_text(answer: Any) -> str:
    return json.dumps(answer, separators=(",", ":"))


def in_any_order(answer: Any) -> list[str]:
    return sorted(map(as_text, answer if isinstance(answer, list) else [answer]))


def peek_at_n() -> int:
    """The n on standard input. It is put back there, for a main of the user's own."""
    text = os.read(0, 100)
    reading_end, writing_end = os.pipe()
    os.write(writing_end, text)
    os.close(writing_end)
    os.dup2(reading_end, 0)
    return int(text)


def main() -> None:
    if len(sys.argv) not in (2, 3, 4) or sys.argv[2:3] not in ([], ["51"], ["52"]):
        sys.exit(__doc__)
    methods = [METHODS[number] for number in sys.argv[2:3] or METHODS]
    helpers = sys.argv[3] if sys.argv[3:] else str(Path(sys.argv[1]).parent)
    n = peek_at_n()
    # LeetCode does not judge what a solution prints, so that goes to stderr.
    with contextlib.redirect_stdout(sys.stderr):
        solution = load(sys.argv[1], helpers)
        # LeetCode runs all its cases in one process, so state that is left over must show.
        others = [other for other in (4, 1, 6) if other != n]
        sizes = [n] if "LEETCODE_ONE_CALL" in os.environ else [*others, n, n]
        answers = [call(solution, methods, size) for size in sizes][-2:]
    first, second = answers[0], answers[-1]
    if first is None:
        print("The method returned None.", file=sys.stderr)
        return
    print(as_text(first))
    if in_any_order(second) != in_any_order(first):
        print("A second call gave", as_text(second))


if __name__ == "__main__":
    main()
