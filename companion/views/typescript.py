"""The views' types for the scripts: python -m companion.views.typescript > web/types/views.d.ts"""

import json
from collections.abc import Iterator

from msgspec import Struct, inspect

from companion.games.common.interface import ClaimView
from companion.games.common.options import Rules
from companion.history.games import Summary
from companion.history.seasons import Season
from companion.history.standings import Standing
from companion.views.aim import AimView
from companion.views.frames import FrameView
from companion.views.history import EditView
from companion.views.public import PublicView

_SENT = (PublicView, AimView, FrameView, Summary, Standing, Season, EditView)
_OPEN = (ClaimView, Rules)  # each game has its own, with more fields
_PLAIN = {
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.NoneType: "null",
    inspect.CustomType: "unknown",
    inspect.AnyType: "unknown",
}


def declarations() -> str:
    found: dict[str, str] = {}
    for struct in (*_SENT, *(own for base in _OPEN for own in _games_own(base))):
        _type(inspect.type_info(struct), found)
    return "\n".join([f"// Generated. {__doc__}\n", *(found[name] for name in sorted(found))])


def _games_own(base: type[Struct]) -> Iterator[type[Struct]]:
    return (each for each in base.__subclasses__() if each.__module__.startswith("companion.games."))


def _type(kind: inspect.Type, found: dict[str, str]) -> str:
    """Adds each struct that it meets to `found`."""
    match kind:
        case inspect.Metadata():
            return _type(kind.type, found)
        case inspect.LiteralType():
            return " | ".join(sorted(map(json.dumps, kind.values)))
        case inspect.UnionType():
            return " | ".join(sorted({_type(each, found) for each in kind.types}))
        case inspect.ListType() | inspect.VarTupleType():
            item = _type(kind.item_type, found)
            return f"({item})[]" if " " in item else f"{item}[]"
        case inspect.TupleType():
            return f"[{', '.join(_type(each, found) for each in kind.item_types)}]"
        case inspect.DictType():
            return f"Record<string, {_type(kind.value_type, found)}>"
        case inspect.StructType():
            name = kind.cls.__name__
            if name not in found:
                fields = [f"{kind.tag_field}: {json.dumps(kind.tag)}"] if kind.tag_field else []
                fields += [f"{field.encode_name}: {_type(field.type, found)}" for field in kind.fields]
                fields += ["[option: string]: unknown"] if issubclass(kind.cls, Rules) else []
                found[name] = "".join([f"interface {name} {{\n", *(f"  {field};\n" for field in fields), "}\n"])
            return name
    return _PLAIN[type(kind)]


if __name__ == "__main__":
    print(declarations(), end="")
