"""A sequence that grows at no cost and is never changed in place, for what a game gathers round after round."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import Generic, TypeVar

T = TypeVar("T")


class Chain(Generic[T]):
    """Each link shares all that came before it, where a tuple would copy that."""

    __slots__ = ("_before", "_last", "_length")

    def __init__(self, before: Chain[T] | None = None, *last: T) -> None:
        self._before, self._last = before, last
        self._length: int = 0 if before is None else len(before) + 1

    def then(self, item: T) -> Chain[T]:
        return Chain(self, item)

    def first(self, count: int) -> Chain[T]:
        link = self
        while link._before is not None and len(link) > count:
            link = link._before
        return link

    def __len__(self) -> int:
        return self._length

    def __reversed__(self) -> Iterator[T]:
        link = self
        while link._before is not None:
            yield from link._last
            link = link._before

    def __iter__(self) -> Iterator[T]:
        return reversed(list(reversed(self)))

    def __getitem__(self, place: int) -> T:
        return next(islice(reversed(self), len(self) - 1 - range(len(self))[place], None))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Chain | tuple) or len(self) != len(other):
            return False
        return all(
            ours is theirs or ours == theirs for ours, theirs in zip(reversed(self), reversed(other), strict=True)
        )
