"""Compiles the program that its argument names, as `python solution.py` would before running it."""

import importlib.util
import sys
import traceback

try:
    # `compile` alone would let any bytes pass in a comment, and so would py_compile.
    with open(sys.argv[1], "rb") as file:
        compile(importlib.util.decode_source(file.read()), sys.argv[1], "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))
