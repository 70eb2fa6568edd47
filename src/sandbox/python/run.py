"""Runs one program, and says how it ended."""

import ast
import atexit
import os
import sys
import traceback
from contextlib import suppress
from importlib import import_module

from . import system
from .tracer import FILE, Tracer, send

FINISHED = {"kind": "finished"}
MESSAGE_LIMIT = 1000

# Importing these prints something, so each program must do it for itself.
NEVER_PRELOADED = {"this", "antigravity", "__hello__", "__phello__"}


def preload(names):
    for name in names:
        if name.partition(".")[0] in sys.stdlib_module_names - NEVER_PRELOADED:
            with suppress(BaseException):
                import_module(name)


def run(job):
    try:
        tree = ast.parse(job["source"].removeprefix("\ufeff"), FILE)
        code = compile(tree, FILE, "exec")
    except SyntaxError as error:
        send(kind="end", ending=describe_syntax(error))

    names = system.set_up()
    Tracer(job, tree, code)
    ending = FINISHED
    try:
        exec(code, names)
    except BaseException as error:
        ending = describe(error)
    atexit._run_exitfuncs()
    system.flush()
    send(kind="end", ending=ending)


def describe_syntax(error):
    before = (error.text or "")[: max(0, (error.offset or 1) - 1)]
    return {
        "kind": "syntax",
        "line": error.lineno or 1,
        # The page counts columns as JavaScript does, where an emoji takes two.
        "column": len(before.encode("utf-16-le", "replace")) // 2 + 1,
        "message": f"{type(error).__name__}: {error.msg}"[:MESSAGE_LIMIT],
    }


def describe(error):
    """The ending for an exception, with the last line of the program that it passed through."""
    frames = traceback.walk_tb(error.__traceback__)
    place = {"line": line for frame, line in frames if frame.f_code.co_filename == FILE and line}
    match error:
        case SystemExit(code=None | int() as code):
            status = (code or 0) % 256
            return {"kind": "exit", "status": status, **place} if status else FINISHED
        case SystemExit(code=message):
            os.write(2, f"{message}\n".encode(errors="replace"))
            return {"kind": "exit", "status": 1, "message": str(message)[:MESSAGE_LIMIT], **place}
        case MemoryError():
            return {"kind": "limit", "limit": "memory", **place}
        case system.Unavailable(args=[feature]) | ModuleNotFoundError(name=str() as feature):
            return {"kind": "unavailable", "feature": feature[:MESSAGE_LIMIT], **place}
        case RecursionError() if "Stack overflow" in str(error):
            return {"kind": "unavailable", "feature": "stack", **place}
    # This form has Python's own "Did you mean".
    summary = traceback.TracebackException.from_exception(error, limit=0)
    message = "".join(summary.format_exception_only()).strip()[:MESSAGE_LIMIT]
    return {"kind": "exception", "message": message, **place}
