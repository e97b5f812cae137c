from collections.abc import Iterator
from functools import cache

from pydantic import TypeAdapter

adapter_for = cache(TypeAdapter)


def checked(kind, value):
    """The SDKs declare lists as iterables, which Pydantic checks only as they are read."""

    def read(part):
        for member in part.values() if isinstance(part, dict) else part if isinstance(part, list | Iterator) else []:
            read(member)

    result = adapter_for(kind).validate_python(value)
    read(result)
    return result


def check_request(kind, body):
    known = checked(kind, {key: value for key, value in body.items() if key != "stream"})
    if unknown := body.keys() - known.keys() - {"stream"}:
        raise ValueError(f"unknown parameters: {sorted(unknown)}")


def text_of(content):
    return content if isinstance(content, str) else "".join(part.get("text", "") for part in content or [])
