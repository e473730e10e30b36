"""Runs a student's program as `python solution.py` would. The worker rewinds memory after each run."""

import ast
import atexit
import contextlib
import importlib
import io
import os
import sys
import threading
import traceback
import types

SOURCE = "/program/solution.py"
# These do something on import.
NEVER_PRELOAD = {"antigravity", "this", "__hello__"}
# The ways out to JavaScript. None in sys.modules makes an import fail.
BRIDGES = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core")

program: types.CodeType


def run_thread_at_once(thread: threading.Thread) -> None:
    with contextlib.suppress(SystemExit):
        thread.run()


def allow_asking_for_stack() -> None:
    """Students use a thread or `resource` to get a larger stack. A browser has neither."""
    threading.Thread.start = run_thread_at_once
    threading.Thread.join = lambda thread, timeout=None: None
    threading.stack_size = lambda size=0: 0
    sys.modules["resource"] = types.SimpleNamespace(
        RLIMIT_STACK=3,
        RLIM_INFINITY=-1,
        getrlimit=lambda kind: (-1, -1),
        setrlimit=lambda kind, limits: None,
    )


def prepare() -> None:
    """Compiles the program, and imports what it will, so that no run has to."""
    global program
    loaded = [name for name in sys.modules if name.split(".")[0] in BRIDGES]
    sys.modules.update(dict.fromkeys([*BRIDGES, *loaded]))
    allow_asking_for_stack()
    try:
        with open(SOURCE, encoding="utf-8") as file:
            source = file.read()
        program = compile(source, SOURCE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        traceback.print_exception(error.with_traceback(None))
        leave(1, {})
    for node in ast.walk(ast.parse(source)):
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        names += [node.module] if isinstance(node, ast.ImportFrom) else []
        for name in set(names) & (sys.stdlib_module_names - NEVER_PRELOAD):
            with contextlib.suppress(ImportError):
                importlib.import_module(name)


def leave(status: int, names: dict[str, object]) -> None:
    """Flushes what a real exit would, and frees nothing: that can overflow a browser's stack."""
    atexit._run_exitfuncs()
    files = [value for value in names.values() if isinstance(value, io.IOBase)]
    for file in (*files, sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        with contextlib.suppress(AttributeError, OSError, ValueError):
            file.flush()
    os._exit(status)


def run() -> None:
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", encoding="utf-8", closefd=False)
    sys.argv = [SOURCE]
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = SOURCE
    names = vars(main)
    try:
        exec(program, names)
    except SystemExit as stop:
        if isinstance(stop.code, int | None):
            leave(stop.code or 0, names)
        print(stop.code, file=sys.stderr)
        leave(1, names)
    except BaseException as error:
        sys.setrecursionlimit(1000)
        traceback.print_exception(type(error), error, error.__traceback__.tb_next, limit=-50)
        leave(1, names)
    leave(0, names)
