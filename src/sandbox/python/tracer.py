"""Follows a program line by line, and stops it at its limits."""

import ast
import json
import sys
from contextlib import contextmanager
from time import monotonic
from types import CodeType

from .variables import Viewer

FILE = "main.py"

# Unlike sys.settrace, sys.monitoring stays on after raising, so no `except` outlasts a limit.
monitoring = sys.monitoring
EVENTS = monitoring.events
TOOL = monitoring.DEBUGGER_ID
monitoring.use_tool_id(TOOL, "deckstep")


class LimitReached(BaseException):
    pass


def all_code(code):
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from all_code(constant)


def has_steps(code):
    """A lambda or a generator expression is a part of its line."""
    return code.co_filename == FILE and code.co_name not in ("<lambda>", "<genexpr>")


def caller_of(frame):
    """The nearest frame below this one that has steps."""
    while (frame := frame.f_back) and not has_steps(frame.f_code):
        pass
    return frame


class Tracer:
    def __init__(self, job, record):
        self.limits = job["limits"]
        self.deadline = monotonic() + self.limits["seconds"]
        self.viewer = Viewer(job["recorded"], FILE)
        self.record = record
        self.recording = job["traced"]
        self.cut = False
        self.stopped = None
        self.line = None
        self.lines = self.characters = 0
        self.written = []
        self.frames = []
        self.depth = 0
        self.one_line_loops = set()

    @contextmanager
    def watching(self, tree, code):
        self.one_line_loops = {
            node.lineno
            for node in ast.walk(tree)
            if isinstance(node, (ast.For, ast.While)) and node.body[0].lineno == node.lineno
        }
        monitoring.register_callback(TOOL, EVENTS.LINE, self.on_line)
        monitoring.register_callback(TOOL, EVENTS.JUMP, self.on_jump)
        monitoring.register_callback(TOOL, EVENTS.PY_RETURN, self.on_return)
        monitoring.register_callback(TOOL, EVENTS.PY_YIELD, self.on_return)
        monitoring.register_callback(TOOL, EVENTS.PY_UNWIND, self.on_unwind)
        for part in all_code(code):
            events = EVENTS.LINE | EVENTS.JUMP | EVENTS.PY_RETURN | EVENTS.PY_YIELD
            monitoring.set_local_events(TOOL, part, events)
        monitoring.set_events(TOOL, EVENTS.PY_UNWIND)
        try:
            yield
        finally:
            monitoring.clear_tool_id(TOOL)

    def write(self, channel, text):
        if not self.stopped:
            self.written.append((channel, text))
        self.characters += len(text) if channel == "output" else 0
        if self.characters > self.limits["characters"]:
            self.stop("characters")

    def take_written(self):
        written, self.written = self.written, []
        return written

    def stop(self, limit):
        if not self.stopped:
            self.stopped = {"kind": "limit", "limit": limit}
            if self.line:
                self.stopped["line"] = self.line
        raise LimitReached

    def count(self):
        self.lines += 1
        if self.stopped or self.lines > self.limits["lines"]:
            self.stop("lines")
        if self.lines % 16 == 0 and monotonic() > self.deadline:
            self.stop("seconds")

    def depth_of(self, frame):
        """Keeps the stack of the program's frames, so that deep recursion is not walked each step."""
        caller = caller_of(frame)
        while self.frames and self.frames[-1] is not caller:
            self.frames.pop()
        self.frames.append(frame)
        return len(self.frames) - 1

    def end_step(self, frame, next_frame):
        """What a line did shows only once it is over, so that is when it is recorded."""
        if self.recording and self.line:
            step = self.line, self.depth, self.take_written(), self.viewer.look(frame)
            self.recording = self.record(json.dumps(step))
            self.cut = not self.recording
        self.line = next_frame and next_frame.f_lineno
        self.depth = next_frame and self.depth_of(next_frame)

    def on_line(self, code, line):
        self.count()
        if not self.recording:
            self.line = line
        elif has_steps(code):
            self.end_step(sys._getframe(1), sys._getframe(1))

    def on_jump(self, code, start, end):
        """A jump back within one line is not reported as a line, but may be an endless loop."""
        if end > start:
            return monitoring.DISABLE
        if self.recording:
            frame = sys._getframe(1)
            line = next(line for first, last, line in code.co_lines() if first <= end < last)
            if line == frame.f_lineno and line in self.one_line_loops and has_steps(code):
                self.end_step(frame, frame)
        self.count()

    def on_return(self, code, _offset, _value):
        """The rest of the calling line is a step of its own, as in `print(queue.pop())`."""
        if not self.recording:
            return monitoring.DISABLE
        if has_steps(code):
            frame = sys._getframe(1)
            self.end_step(frame, caller_of(frame))

    def on_unwind(self, code, _offset, error):
        is_exit = isinstance(error, SystemExit) and not isinstance(error.code, int | None)
        if is_exit and code.co_filename == FILE and code.co_name == "<module>":
            self.write("error", f"{error.code}\n")
        if self.recording and has_steps(code):
            self.end_step(sys._getframe(1), None)
