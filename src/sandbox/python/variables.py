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


def fields_of(value):
    """The attributes of an object of the program's own classes, or of a queue.Queue."""
    if isinstance(value, Queue):
        return {"queue": value.queue}
    if type(value).__module__ != "__main__":
        return None
    if hasattr(type(value), "__slots__"):
        return {name: getattr(value, name, None) for name in value.__slots__}
    return value.__dict__


class Viewer:
    def __init__(self, recorded, file):
        self.most_items = recorded["items"]
        self.most_characters = recorded["characters"]
        self.file = file
        # For each class, the attributes that have led to another of its objects, as `next` does.
        self.links = {}

    def look(self, frame):
        """Each variable of the program and of its unfinished calls, as [scope, name, value]."""
        names = frame.f_globals
        scopes = {}
        for _ in range(CALLS):
            if frame is None or frame.f_code.co_name == "<module>":
                break
            if frame.f_code.co_filename == self.file:
                scopes.setdefault(frame.f_code.co_name, frame.f_locals)
            frame = frame.f_back

        opened = set()
        return [
            (scope, path, shown)
            for scope, variables in [("", names), *reversed(scopes.items())]
            for name, value in variables.items()
            if not name.startswith("__")
            for path, shown in self.views(name, value, opened, DEPTH)
        ]

    def views(self, path, value, opened, depth):
        if isinstance(value, SEQUENCES) and len(value) <= self.most_items:
            if all(type(item) is int and item.bit_length() < 64 for item in value):
                return [(path, list(map(str, value)))]
            if not any(isinstance(item, COLLECTIONS) for item in value):
                return [(path, [self.show(item) for item in value])]
        if type(value) in SCALARS or isinstance(value, COLLECTIONS):
            return [(path, self.show(value))]

        fields = fields_of(value)
        if fields is None:
            return []
        links = self.links.setdefault(type(value), [])
        links += [k for k, field in fields.items() if type(field) is type(value) and k not in links]
        if links:
            return [
                (f"{path} (by {link})" if index else path, self.chain(value, link))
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

    def chain(self, node, link):
        """The values along a linked list, which may be a circle."""
        kind, seen, items = type(node), set(), []
        while type(node) is kind and id(node) not in seen and len(items) < self.most_items:
            seen.add(id(node))
            fields = fields_of(node)
            items.append(self.show_object(node, fields))
            node = fields.get(link)
        return items

    def show_object(self, value, fields):
        """An object in a list stands for its first plain value, as a card does for its number."""
        for field in fields.values():
            if field is not None and type(field) in SCALARS:
                return self.show(field)
        return type(value).__name__

    def show(self, value, depth=DEPTH):
        kind = type(value)
        if kind is int and value.bit_length() > 900:
            return "a huge number"
        if kind in SCALARS:
            text = repr(value[: self.most_characters] if kind in (str, bytes) else value)
        elif not isinstance(value, COLLECTIONS):
            text = self.show_object(value, fields_of(value) or {}) if depth else kind.__name__
        else:
            text = self.show_collection(value, depth)
        return text if len(text) <= self.most_characters else text[: self.most_characters] + "…"

    def show_collection(self, value, depth):
        items = list(islice(value, SHOWN if depth else 0))
        parts = [self.show(item, depth - 1) for item in items]
        if isinstance(value, dict):
            parts = [f"{part}: {self.show(value[key], depth - 1)}" for part, key in zip(parts, items)]
        if len(value) > len(items):
            parts.append(f"… {len(value) - len(items)} more")
        ends = "()" if isinstance(value, tuple) else "[]" if isinstance(value, SEQUENCES) else "{}"
        return ends[0] + ", ".join(parts) + ends[1]
