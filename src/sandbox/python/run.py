"""Runs one job, and says how it ended."""

import ast
import json
import traceback

from .surroundings import Surroundings
from .tracer import FILE, Tracer

FINISHED = {"kind": "finished"}
MESSAGE_LIMIT = 1000


def run(job_as_json, record):
    job = json.loads(job_as_json)
    tracer = Tracer(job, record)
    surroundings = Surroundings(job["input"], tracer.write)
    ending = execute(job["source"].removeprefix("\ufeff"), tracer, surroundings)
    return json.dumps(
        {
            # A program may catch the exception that stops it, but it has still been stopped.
            "ending": tracer.stopped or ending,
            "written": tracer.take_written(),
            "cut": tracer.cut,
            "readInput": surroundings.read_input,
            "reusable": surroundings.reusable,
        }
    )


def execute(source, tracer, surroundings):
    try:
        tree = ast.parse(source, FILE)
        code = compile(tree, FILE, "exec")
    except SyntaxError as error:
        before = (error.text or "")[: max(0, (error.offset or 1) - 1)]
        return {
            "kind": "syntax",
            "line": error.lineno or 1,
            # The page counts columns as JavaScript does, where an emoji takes two.
            "column": len(before.encode("utf-16-le", "replace")) // 2 + 1,
            "message": f"{type(error).__name__}: {error.msg}"[:MESSAGE_LIMIT],
        }

    try:
        with surroundings as names, tracer.watching(tree, code):
            exec(code, names)
    except SystemExit as error:
        return describe_exit(error)
    except BaseException as error:
        return describe(error)
    return FINISHED


def place_of(error):
    """The last line of the program that an exception passed through, if there is one."""
    frames = traceback.walk_tb(error.__traceback__)
    return {"line": line for frame, line in frames if frame.f_code.co_filename == FILE and line}


def describe_exit(error):
    if error.code is None or isinstance(error.code, int):
        status = (error.code or 0) % 256
        return {"kind": "exit", "status": status, **place_of(error)} if status else FINISHED
    message = str(error.code)[:MESSAGE_LIMIT]
    return {"kind": "exit", "status": 1, "message": message, **place_of(error)}


def describe(error):
    ending = {"kind": "exception", **place_of(error)}
    # This form has Python's own "Did you mean".
    summary = traceback.TracebackException.from_exception(error, limit=0)
    ending["message"] = "".join(summary.format_exception_only()).strip()[:MESSAGE_LIMIT]
    return ending
