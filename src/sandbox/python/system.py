"""Makes Pyodide behave as `python3 main.py < input.txt` does, or say what it lacks.

Nothing here is undone after a program, because the runner restores all of Python's memory.
"""

import asyncio
import builtins
import io
import os
import random
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress
from types import ModuleType
from weakref import WeakSet

from .tracer import FILE, send

real_input, real_open = input, open
open_files = WeakSet()

# Pyodide's own modules are unloaded, so that `ImportReporter` sees a program ask for one.
unloaded = [sys.modules.pop(name) for name in list(sys.modules) if "pyodide" in name or name == "js"]


class Unavailable(OSError):
    """Its argument names what the page lacks."""


def lacking(feature):
    def refuse(*_arguments, **_options):
        raise Unavailable(feature)

    return refuse


class ImportReporter:
    """Finds no module, but tells the runner of each that is not yet loaded."""

    @staticmethod
    def find_spec(name, *_arguments):
        send(kind="import", name=name)


def input_with_prompt(prompt=""):
    """The prompt and its answer show in the console, but are no part of the output."""
    if text := str(prompt):
        sys.stdout.flush()
        send(kind="prompt", text=text)
    line = real_input()
    if text:
        send(kind="echo", text=line + "\n")
    return line


def open_or_input(file, mode="r", *arguments, **options):
    """A file that is read but was never written holds the input, as `input.txt` would."""
    is_missing = "r" in mode and not isinstance(file, int) and not os.path.exists(file)
    opened = real_open("/dev/stdin" if is_missing else file, mode, *arguments, **options)
    open_files.add(opened)
    return opened


def unbuffered(descriptor, errors):
    """What is printed arrives at once, and so belongs to the line that printed it."""
    raw = real_open(descriptor, "wb", 0, closefd=False)
    return io.TextIOWrapper(raw, "utf-8", errors, write_through=True)


def set_up():
    """Returns the program's global variables."""
    sys.stdin = sys.__stdin__ = real_open(0, encoding="utf-8", newline="\n", closefd=False)
    sys.stdout = sys.__stdout__ = unbuffered(1, "strict")
    sys.stderr = sys.__stderr__ = unbuffered(2, "backslashreplace")
    sys.argv = [FILE]
    sys.meta_path.insert(0, ImportReporter)
    builtins.input = input_with_prompt
    builtins.open = io.open = open_or_input
    os._exit = sys.exit
    time.sleep = lambda _seconds: None
    random.seed()

    threading.Thread.start = lacking("threading")
    asyncio._set_running_loop(None)
    asyncio.run = asyncio.get_event_loop = asyncio.new_event_loop = lacking("asyncio")
    asyncio.events.new_event_loop = lacking("asyncio")
    socket.socket.__init__ = socket.getaddrinfo = lacking("socket")
    subprocess.Popen.__init__ = lacking("subprocess")
    os.system, os.fork = lacking("os.system"), lacking("os.fork")

    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = FILE
    main.__builtins__ = builtins
    return vars(main)


def flush():
    """Writes out what is still in a buffer, as Python does when it exits."""
    for file in (sys.stdout, sys.stderr, *open_files):
        with suppress(Exception):
            file.flush()
