"""Adds bytecode to Pyodide's library, for the modules that it imports as it starts.

The library is a ZIP of source alone, and compiling those modules takes two thirds of a start.
"""

from __future__ import annotations

import importlib.util
import marshal
import sys
import zipfile

# The flag tells Python not to compare bytecode with its source, so the hash may be zeros (PEP 552).
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def bytecode_of(source: bytes, path: str) -> bytes:
    return HEADER + marshal.dumps(compile(source, path, "exec", dont_inherit=True))


def add_bytecode() -> str:
    """Returns the path of the library."""
    library = next(path for path in sys.path if path.endswith(".zip"))
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with zipfile.ZipFile(library, "a") as archive:
        for name in archive.namelist():
            path = f"{library}/{name}"
            if path in imported:
                # A ZipInfo has a fixed date, so a site is the same each time that it is written.
                entry = zipfile.ZipInfo(f"{name}c")
                archive.writestr(entry, bytecode_of(archive.read(name), path), zipfile.ZIP_DEFLATED)
    return library
