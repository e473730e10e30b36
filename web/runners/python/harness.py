"""Runs a student's program as `python solution.py` would. The worker then rewinds its memory."""

from __future__ import annotations

import ast
import atexit
import contextlib
import importlib
import importlib.util
import io
import os
import sys
import threading
import traceback
import types
from typing import Any, NoReturn

SOURCE = "/program/solution.py"
# These do something on import.
NEVER_PRELOAD = {"antigravity", "this", "__hello__"}
# The ways out to JavaScript. None in sys.modules makes an import fail.
BRIDGES = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core")

program: types.CodeType


def print_trace(error: BaseException) -> None:
    """Leaves out our own call, with which the trace begins."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, 1000))
    trace = error.__traceback__ and error.__traceback__.tb_next
    traceback.print_exception(type(error), error, trace, limit=-50)
    sys.setrecursionlimit(limit)


def run_thread_at_once(thread: threading.Thread) -> None:
    # A pool's thread would wait for ever for its next task.
    if "concurrent.futures.thread" in sys.modules:
        raise RuntimeError("can't start new thread")
    try:
        thread.run()
    except SystemExit:
        pass
    except BaseException as error:
        print(f"Exception in thread {thread.name}:", file=sys.stderr)
        print_trace(error)


def allow_asking_for_stack() -> None:
    """Students use a thread or `resource` to get a larger stack. A browser has neither."""
    stand_ins = {"start": run_thread_at_once, "join": lambda thread, timeout=None: None}
    for name, stand_in in stand_ins.items():
        setattr(threading.Thread, name, stand_in)
    vars(threading).update(stack_size=lambda size=0: 0)
    resource = sys.modules["resource"] = types.ModuleType("resource")
    vars(resource).update(
        RLIMIT_STACK=3,
        RLIM_INFINITY=-1,
        error=OSError,
        getrlimit=lambda kind: (-1, -1),
        setrlimit=lambda kind, limits: None,
    )


def prepare() -> None:
    """Compiles the program, and imports what it will, so that no run has to."""
    global program
    loaded = [name for name in sys.modules if name.split(".")[0] in BRIDGES]
    vars(sys)["modules"].update(dict.fromkeys([*BRIDGES, *loaded]))
    allow_asking_for_stack()
    try:
        # `compile` alone would let any bytes pass in a comment, which `python solution.py` refuses.
        with open(SOURCE, "rb") as file:
            source = importlib.util.decode_source(file.read())
        program = compile(source, SOURCE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        with open("refusal", "w", encoding="utf-8") as refusal:
            refusal.writelines(traceback.format_exception_only(type(error), error))
        return
    for node in ast.walk(ast.parse(source)):
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        names += [node.module or ""] if isinstance(node, ast.ImportFrom) else []
        for name in set(names) & (sys.stdlib_module_names - NEVER_PRELOAD):
            with contextlib.suppress(ImportError):
                importlib.import_module(name)


def leave(status: int, names: dict[str, object]) -> NoReturn:
    """Flushes what a real exit would, and frees nothing: that can overflow a browser's stack."""
    atexit._run_exitfuncs()
    files: list[Any] = [value for value in names.values() if isinstance(value, io.IOBase)]
    files += [sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__]
    for file in files:
        with contextlib.suppress(AttributeError, OSError, ValueError):
            file.flush()
    os._exit(status)


def run() -> None:
    # Output goes out by lines, so that a run which never ends has shown what it printed.
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        raw = io.FileIO(number, "w" if number else "r", closefd=False)
        buffer = io.BufferedWriter(raw) if number else io.BufferedReader(raw)
        stream = io.TextIOWrapper(buffer, "utf-8", line_buffering=True)
        vars(sys).update({name: stream, f"__{name}__": stream})
    sys.argv = [SOURCE]
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = SOURCE
    names = vars(main)
    try:
        exec(program, names)
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            leave(stop.code or 0, names)
        print(stop.code, file=sys.stderr)
        leave(1, names)
    except BaseException as error:
        print_trace(error)
        leave(1, names)
    leave(0, names)
