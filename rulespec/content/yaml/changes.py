"""What differs between two versions of some plain data, as far as a YAML file could tell."""

from collections.abc import Iterator, Mapping, Sequence, Sized
from typing import Any

ABSENT: Any = object()


def as_text(value: Any) -> Any:
    """As the reader gives it, with every scalar a text."""
    if isinstance(value, dict):
        return {str(key): as_text(item) for key, item in value.items()}
    if isinstance(value, list):
        return [as_text(item) for item in value]
    if isinstance(value, bool):
        return str(value).lower()
    return "null" if value is None else str(value)


def differ(one: Any, other: Any) -> bool:
    return bool(one != other and as_text(one) != as_text(other))


def differences(
    written: Sequence[str], before: Mapping[Any, Any], after: Mapping[Any, Any]
) -> Iterator[tuple[Any, str, Any, Any]]:
    """Each key that differs, how the file spells it, and its value before and after."""
    old, new = ({str(key).lower(): key for key in data} for data in (before, after))
    spelt = {name.lower(): name for name in written}
    for folded, key in (old | new).items():
        was = before[old[folded]] if folded in old else ABSENT
        now = after[key] if folded in new else ABSENT
        if differ(was, now):
            yield key, spelt.get(folded, str(key)), was, now


def are_alike(written: Any, before: Any, after: Any, kind: type[Sized]) -> bool:
    """Whether a list or a mapping can be changed part by part."""
    if not all(isinstance(value, kind) for value in (written, before, after)):
        return False
    return bool(written and after) and (kind is dict or len(written) == len(before))


def origins_of(before: list[Any], after: list[Any]) -> list[int | None]:
    """For each item, where it stood before, if it did."""
    if len(before) == len(after) and not any(isinstance(item, dict) for item in after):
        return list(range(len(after)))
    places: dict[str, list[int]] = {}
    for index, item in enumerate(before):
        places.setdefault(_identity(item), []).append(index)
    origins = [found.pop(0) if (found := places.get(_identity(item))) else None for item in after]
    gone = {index for found in places.values() for index in found}
    for index, origin in enumerate(origins):
        previous = origins[index - 1] if index else -1
        in_its_place = index if previous is None else previous + 1
        if (
            origin is None
            and in_its_place in gone
            and _is_edit_of(before[in_its_place], after[index])
        ):
            origins[index] = in_its_place
            gone.remove(in_its_place)
    return origins


def _identity(item: Any) -> str:
    return repr(as_text(item.get("id", item) if isinstance(item, dict) else item))


def _is_edit_of(old: Any, new: Any) -> bool:
    """A card with another id is the same card only if its name or its numbers are."""
    if not (isinstance(old, dict) and isinstance(new, dict) and "id" in old):
        return True
    return any(key in old and old[key] == new.get(key) for key in ("name", "values"))


def patched(written: Any, before: Any, after: Any, is_root: bool = True) -> Any:
    """What the file holds, with only the differences carried over."""
    if before == after:
        return written
    if is_root or are_alike(written, before, after, dict):
        result = dict(written)
        for _key, name, old, new in differences(list(written), before, after):
            if new is ABSENT:
                result.pop(name, None)
            else:
                result[name] = patched(written.get(name), old, new, False)
        return result
    if are_alike(written, before, after, list):
        return [
            item if origin is None else patched(written[origin], before[origin], item, False)
            for origin, item in zip(origins_of(before, after), after, strict=True)
        ]
    return after if differ(before, after) else written
