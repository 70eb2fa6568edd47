"""Describes a program's variables as texts and lists of texts, without running any of its code."""

from array import array
from collections import deque
from itertools import islice
from queue import Queue

SCALARS = {int, float, bool, str, bytes, type(None)}
SEQUENCES = (list, deque, tuple, array)
COLLECTIONS = (*SEQUENCES, set, frozenset, dict)

# How many items of a collection are shown, how deep objects are opened, and how many calls are seen.
SHOWN = 8
DEPTH = 2
CALLS = 30

LARGE = 10**18


def fields_of(value):
    """The attributes of an object of the program's own classes, or of a queue.Queue."""
    if isinstance(value, Queue):
        return {"queue": value.queue}
    if type(value).__module__ != "__main__":
        return None
    if hasattr(type(value), "__slots__"):
        return {name: getattr(value, name, None) for name in value.__slots__}
    return value.__dict__


def plain_field(value):
    """An object in a list stands for its first plain value, as a card does for its number."""
    fields = fields_of(value) or {}
    return next((k for k, v in fields.items() if v is not None and type(v) in SCALARS), "")


def as_texts(view):
    return view if isinstance(view, str) else list(map(str, view))


class Viewer:
    def __init__(self, recorded, file):
        self.most_items = recorded["items"]
        self.most_characters = recorded["characters"]
        self.file = file
        # For each class, the attributes that have led to another of its objects, as `next` does.
        self.links = {}
        self.before = {}

    def look(self, frame):
        """Each variable of the program and of its unfinished calls, as [scope, name, value].

        The value is True if it is as it was at the last look.
        """
        now, opened = {}, set()
        for scope, variables in self.scopes(frame):
            for name, value in variables.items():
                if not name.startswith("__"):
                    for path, view in self.views(name, value, opened, DEPTH):
                        now[scope, path] = view
        before, self.before = self.before, now
        return [(*key, view == before.get(key) or as_texts(view)) for key, view in now.items()]

    def scopes(self, frame):
        """The program's own variables, and then those of the latest call of each function."""
        names, calls = frame.f_globals, {}
        for _ in range(CALLS):
            if frame is None or frame.f_code.co_name == "<module>":
                break
            if frame.f_code.co_filename == self.file:
                calls.setdefault(frame.f_code.co_name, frame.f_locals)
            frame = frame.f_back
        return [("", names), *reversed(calls.items())]

    def views(self, path, value, opened, depth):
        if type(value) in SCALARS:
            return [(path, self.show(value))]
        if isinstance(value, COLLECTIONS):
            is_list = isinstance(value, SEQUENCES) and len(value) <= self.most_items
            items = self.items(list(value)) if is_list else None
            return [(path, self.show(value) if items is None else items)]

        fields = fields_of(value)
        if fields is None:
            return []
        links = self.links.setdefault(type(value), [])
        links += [k for k, field in fields.items() if type(field) is type(value) and k not in links]
        if links:
            return [
                (f"{path} (.{link})" if index else path, self.chain(value, link) or [])
                for index, link in enumerate(links)
            ]
        if depth == 0 or id(value) in opened:
            return []
        opened.add(id(value))
        return [
            view
            for name, field in fields.items()
            for view in self.views(f"{path}.{name}", field, opened, depth - 1)
        ]

    def items(self, values):
        """None for a list of lists. Small numbers stay numbers, which are quicker to compare."""
        kinds = set(map(type, values))
        if kinds == {int} and -LARGE < min(values) and max(values) < LARGE:
            return values
        if any(issubclass(kind, COLLECTIONS) for kind in kinds):
            return None
        return [self.show(value) for value in values]

    def chain(self, node, link):
        """The values along a linked list, which may be a circle."""
        kind, key, values = type(node), plain_field(node), {}
        for _ in range(self.most_items):
            if type(node) is not kind or id(node) in values:
                break
            values[id(node)] = getattr(node, key, None)
            node = getattr(node, link, None)
        return self.items(list(values.values()))

    def show(self, value, depth=DEPTH):
        kind = type(value)
        if kind is int and value.bit_length() > 900:
            return "…"
        if kind in SCALARS:
            text = repr(value[: self.most_characters] if kind in (str, bytes) else value)
        elif not isinstance(value, COLLECTIONS):
            key = plain_field(value)
            text = self.show(getattr(value, key)) if key else kind.__name__
        else:
            text = self.show_collection(value, depth)
        return text if len(text) <= self.most_characters else text[: self.most_characters] + "…"

    def show_collection(self, value, depth):
        items = list(islice(value, SHOWN if depth else 0))
        parts = [self.show(item, depth - 1) for item in items]
        if isinstance(value, dict):
            parts = [f"{part}: {self.show(value[key], depth - 1)}" for part, key in zip(parts, items)]
        if len(value) > len(items):
            parts.append(f"… +{len(value) - len(items)}")
        ends = "()" if isinstance(value, tuple) else "[]" if isinstance(value, SEQUENCES) else "{}"
        return ends[0] + ", ".join(parts) + ends[1]
