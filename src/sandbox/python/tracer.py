"""Follows a program line by line, and stops it at its limits of lines and time."""

import ast
import sys
from json import dumps
from os import write
from time import monotonic
from types import CodeType

from .variables import Viewer

FILE = "main.py"

# The file descriptor on which runner.ts listens.
RUNNER = 3

monitoring = sys.monitoring
EVENTS = monitoring.events
TOOL = monitoring.DEBUGGER_ID


def send(**message):
    """Sends a Message to runner.ts. False if the trace is full. An `end` never returns."""
    return write(RUNNER, dumps(message).encode()) > 0


def all_code(code):
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from all_code(constant)


def has_steps(code):
    """A lambda or a generator expression is a part of its line, with no steps of its own."""
    return code.co_filename == FILE and code.co_name not in ("<lambda>", "<genexpr>")


def caller_of(frame):
    """The nearest calling frame that has steps, or None."""
    while (frame := frame.f_back) and not has_steps(frame.f_code):
        pass
    return frame


class Tracer:
    def __init__(self, job, tree, code):
        self.most_lines = job["limits"]["lines"]
        self.deadline = monotonic() + job["limits"]["seconds"]
        self.viewer = Viewer(job["recorded"], FILE)
        self.recording = job["traced"]
        self.lines_run = 0
        # The line that is running, and the program's frames down to it.
        self.line = None
        self.frames = []
        self.one_line_loops = {
            node.lineno
            for node in (ast.walk(tree) if self.recording else [])
            if isinstance(node, (ast.For, ast.While)) and node.body[0].lineno == node.lineno
        }

        monitoring.use_tool_id(TOOL, "deckstep")
        monitoring.register_callback(TOOL, EVENTS.LINE, self.on_line)
        monitoring.register_callback(TOOL, EVENTS.JUMP, self.on_jump)
        monitoring.register_callback(TOOL, EVENTS.PY_RETURN, self.on_return)
        monitoring.register_callback(TOOL, EVENTS.PY_YIELD, self.on_return)
        monitoring.register_callback(TOOL, EVENTS.PY_UNWIND, self.on_unwind)
        events = EVENTS.LINE | EVENTS.JUMP | EVENTS.PY_RETURN | EVENTS.PY_YIELD
        for part in all_code(code):
            monitoring.set_local_events(TOOL, part, events)
        monitoring.set_events(TOOL, EVENTS.PY_UNWIND)

    def stop(self, limit):
        place = {"line": self.line} if self.line else {}
        send(kind="end", ending={"kind": "limit", "limit": limit, **place})

    def count_line(self):
        self.lines_run += 1
        if self.lines_run > self.most_lines:
            self.stop("lines")
        if self.lines_run % 16 == 0 and monotonic() > self.deadline:
            self.stop("seconds")

    def end_step(self, frame, next_frame):
        """Records the line that has just run, now that its effects show, and starts the next."""
        if self.line:
            depth, sightings = len(self.frames) - 1, self.viewer.look(frame)
            self.recording = send(kind="step", line=self.line, depth=depth, sightings=sightings)
        self.line = next_frame and next_frame.f_lineno
        if next_frame:
            caller = caller_of(next_frame)
            while self.frames and self.frames[-1] is not caller:
                self.frames.pop()
            self.frames.append(next_frame)

    def on_line(self, code, line):
        self.count_line()
        if not self.recording:
            self.line = line
        elif has_steps(code):
            frame = sys._getframe(1)
            self.end_step(frame, frame)

    def on_jump(self, code, start, end):
        """A jump back within one line is not reported as a line, but may be an endless loop."""
        if end > start:
            return monitoring.DISABLE
        if self.recording:
            frame = sys._getframe(1)
            line = next(line for first, last, line in code.co_lines() if first <= end < last)
            if line == frame.f_lineno and line in self.one_line_loops and has_steps(code):
                self.end_step(frame, frame)
        self.count_line()

    def on_return(self, code, _offset, _value):
        """The rest of the calling line is a step of its own, as in `print(queue.pop())`."""
        if not self.recording:
            return monitoring.DISABLE
        if has_steps(code):
            frame = sys._getframe(1)
            self.end_step(frame, caller_of(frame))

    def on_unwind(self, code, _offset, _error):
        if self.recording and has_steps(code):
            self.end_step(sys._getframe(1), None)
