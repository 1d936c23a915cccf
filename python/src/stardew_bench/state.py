"""The game's state, kept as the changes that `bench` sent until somebody reads it."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

Parts = dict[str, Any]

# The other parts are records by name, of which a change holds only some.
_WHOLE = ("world", "bin")


def _unpack(packed: Parts) -> Parts:
    """A first state has each distinct tile once, and `3#` in a map's row for `###`."""
    for game_map in packed["maps"].values():
        game_map["rows"] = [
            re.sub(r"(\d{1,3})(\D)", lambda run: run[2] * int(run[1]), row) for row in game_map["rows"]
        ]
    tiles = {
        name: {key: tile for tile, keys in groups for key in keys.split(" ")}
        for name, groups in packed["tiles"].items()
    }
    return {**packed, "tiles": {name: records for name, records in tiles.items() if records}}


def _merge(records: Parts, changes: Parts) -> Parts:
    merged = {**records, **changes}
    for key, record in changes.items():
        if record is None:
            del merged[key]
    return merged


def _apply(parts: Parts, delta: Parts) -> Parts:
    """Copies only what changes, so that earlier states stay as they were."""
    parts = dict(parts)
    for name, change in delta.items():
        if name == "tiles":
            change = {key: _merge(parts[name].get(key, {}), tiles) or None for key, tiles in change.items()}
        parts[name] = change if name in _WHOLE else _merge(parts.get(name, {}), change)
    return parts


class State(Mapping[str, Any]):
    """The whole state after one step, as docs/protocol.md describes it. Later steps do not change it.

    States share the records that they have in common, so change only what `to_dict` returns.
    """

    __slots__ = ("_before", "_parts", "_update")

    def __init__(self, before: "State | None", update: bytes) -> None:
        self._before = before
        self._update = update
        self._parts: Parts | None = None

    def to_dict(self) -> Parts:
        """Your own copy, as plain JSON."""
        copy: Parts = json.loads(json.dumps(self._read()))
        return copy

    def __getitem__(self, part: str) -> Any:
        return self._read()[part]

    def __iter__(self) -> Iterator[str]:
        return iter(self._read())

    def __len__(self) -> int:
        return len(self._read())

    def __repr__(self) -> str:
        return f"<State with {', '.join(self)}>"

    def __reduce__(self) -> tuple[Any, ...]:
        # The default would recurse once for every earlier step.
        return _from_parts, (self._read(),)

    def _read(self) -> Parts:
        if self._parts is not None:
            return self._parts
        updates = []
        state: State | None = self
        while state is not None and state._parts is None:
            updates.append(state._update)
            state = state._before
        parts = {} if state is None or state._parts is None else state._parts
        for update in map(json.loads, reversed(updates)):
            if "start" in update:
                parts = _unpack(update["start"])
            for delta in update["deltas"]:
                parts = _apply(parts, delta)
        self._parts, self._before, self._update = parts, None, b""
        return parts


def _from_parts(parts: Parts) -> State:
    state = State(None, b"")
    state._parts = parts
    return state
