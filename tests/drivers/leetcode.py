"""Runs a `class Solution` for LeetCode 51 or 52, as it is typed there.

    python3 tests/drivers/leetcode.py mine.py < in.txt

It reads n, and prints what the method returns. A class that has both methods
is run as problem 52, unless 51 follows the file's name.
"""

import contextlib
import json
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

METHODS = {"52": "totalNQueens", "51": "solveNQueens"}

# LeetCode imports these, and all that is in them. `builtins` comes late, so that `pow` stays.
MODULES = """string re collections heapq bisect copy math random itertools functools
             operator sys json builtins typing""".split()


def load(path: str) -> Any:
    """The class `Solution` in the file at `path`."""
    sys.modules["solution"] = ModuleType("solution")  # `dataclass` looks a class's module up
    names = vars(sys.modules["solution"])
    for module in MODULES:
        exec(f"from {module} import *", names)
    for module in MODULES:
        exec(f"import {module}", names)
    exec(compile(Path(path).read_bytes(), path, "exec"), names)
    if "Solution" not in names:
        sys.exit(f"error: {path} has no class Solution")
    return names["Solution"]


def answer(solution: Any, methods: list[str], n: int) -> str:
    """What a new object returns, as text. Nothing if it returns None."""
    for method in methods:
        if hasattr(solution, method):
            result = getattr(solution(), method)(n)
            return "" if result is None else json.dumps(result, separators=(",", ":"))
    sys.exit(f"error: class Solution has no method {' or '.join(methods)}")


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[2:] not in ([], ["51"], ["52"]):
        sys.exit(__doc__)
    methods = [METHODS[number] for number in sys.argv[2:] or METHODS]
    n = int(input())
    # LeetCode does not judge what a solution prints, so that goes to stderr.
    with contextlib.redirect_stdout(sys.stderr):
        solution = load(sys.argv[1])
        # LeetCode runs all its cases in one process, so state that is left over must show.
        first = answer(solution, methods, n)
        second = answer(solution, methods, n)
        if not second:
            print("The method returned None. Is a return missing?")
        elif first != second:
            print("Two calls gave different results. Is state left over from the first?")
    print(second)


if __name__ == "__main__":
    main()
