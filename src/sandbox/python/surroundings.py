"""What a program finds around it: its input, its output and its modules. All is put back after it."""

import builtins
import io
import os
import random
import sys
import time
from types import ModuleType

# What a program can do with these is undone or noticed below. After any other, Python starts anew.
PLAIN_MODULES = set(
    """__future__ array bisect builtins collections copy dataclasses enum fileinput functools heapq
    io itertools math operator os pathlib queue random re string sys time typing""".split()
)

real_import, real_input = builtins.__import__, input


class Input(io.BytesIO):
    def __init__(self, text, surroundings):
        super().__init__(text.encode(errors="replace"))
        self.surroundings = surroundings

    def read(self, size=-1):
        self.surroundings.read_input = True
        return super().read(size)

    read1 = read

    def readline(self, size=-1):
        self.surroundings.read_input = True
        return super().readline(size)

    def fileno(self):
        return 0


class Output(io.TextIOBase):
    def __init__(self, show):
        self.show = show

    def write(self, text):
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self.show(text)
        return len(text)

    def reconfigure(self, **_options):
        pass

    @property
    def buffer(self):
        return BinaryOutput(self.show)


class BinaryOutput(Output):
    def write(self, data):
        self.show(data.decode(errors="replace"))
        return len(data)


def outside():
    """What a program could change that is not put back."""
    return dict(os.environ), list(sys.path), os.getcwd(), os.listdir(), os.listdir("/tmp")


class Surroundings:
    def __init__(self, text, write):
        self.text = text
        self.write = write
        self.show = lambda text: write("output", text)
        self.read_input = False
        self.reusable = True
        self.saved = {}

    def open(self, _file, mode="r", *_arguments, **_options):
        """Any file that is read holds the input, and any that is written is the output."""
        if "r" not in mode:
            return BinaryOutput(self.show) if "b" in mode else Output(self.show)
        data = Input(self.text, self)
        return data if "b" in mode else io.TextIOWrapper(data, "utf-8")

    def input(self, prompt=""):
        self.write("prompt", str(prompt))
        line = real_input()
        if prompt != "":
            self.write("echo", line + "\n")
        return line

    def save(self, module):
        """Remembers a module's attributes, and those of its classes."""
        if module not in self.saved:
            classes = [value for value in vars(module).values() if isinstance(value, type)]
            for owner in [module, *classes]:
                self.saved.setdefault(owner, dict(vars(owner)))

    def import_module(self, name, names=None, *arguments, **options):
        module = real_import(name, names, *arguments, **options)
        if names is None or names.get("__name__") == "__main__":
            if name.partition(".")[0] in PLAIN_MODULES:
                self.save(module)
            else:
                self.reusable = False
        return module

    def __enter__(self):
        self.before = outside(), sys.modules["__main__"], sys.getrecursionlimit()
        for module in (builtins, io, os, sys, time):
            self.save(module)
        random.seed()

        builtins.__import__ = self.import_module
        builtins.input = self.input
        builtins.open = io.open = self.open
        builtins.exit = builtins.quit = os._exit = sys.exit
        sys.stdin = sys.__stdin__ = self.open(0)
        sys.stdout = sys.__stdout__ = Output(self.show)
        sys.stderr = Output(lambda text: self.write("error", text))
        sys.argv = ["main.py"]
        os.read = lambda _file, size: sys.__stdin__.buffer.read(size or -1)
        os.write = lambda _file, data: BinaryOutput(self.show).write(data)
        time.sleep = lambda _seconds: None

        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__ = "main.py"
        main.__builtins__ = builtins
        return vars(main)

    def __exit__(self, *_error):
        for owner, saved in self.saved.items():
            now = vars(owner)
            for name in now.keys() - saved.keys():
                if not isinstance(now[name], ModuleType):
                    delattr(owner, name)
            for name, value in saved.items():
                if name not in now or now[name] is not value:
                    setattr(owner, name, value)
        before, sys.modules["__main__"], recursion_limit = self.before
        sys.setrecursionlimit(recursion_limit)
        self.reusable &= outside() == before
