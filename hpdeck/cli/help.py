"""What every command has: `--names`, a quick start, and help without typer's types (`<bool>`) beside the flags."""

from functools import cache
from typing import Annotated, Any

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup

from hpdeck.cards.naming import name_language, names_in


def _choose_names(context: typer.Context, language: str | None) -> None:
    # Settled before the command starts, so that a bad HPDECK_NAMES cannot stop it halfway.
    context.with_resource(names_in(name_language() if language is None else language))


@cache
def _names_option() -> Any:
    """Typer makes options only from signatures."""
    option = typer.Option(
        "--names",
        metavar="en|ja",
        help="The language of Movic card names. Default: HPDECK_NAMES, else en.",
        callback=_choose_names,
        expose_value=False,
    )

    def holder(names: Annotated[str | None, option] = None) -> None: ...

    app = typer.Typer(add_completion=False)
    app.command()(holder)
    return typer.main.get_command(app).params[0]


class _AsTyped:
    """Stands in for typer's converter where there is nothing to convert. That one loads pydantic, which is slow."""

    def coerce(self, value: object, *_: object, **__: object) -> object:
        return list(value) if isinstance(value, tuple) else value


def _made_plain(parameters: list[Any]) -> list[Any]:
    """Typer has no setting for either change. A version that names things otherwise just goes without them."""
    for parameter in parameters:
        flag = getattr(parameter, "is_flag", False)
        if flag or isinstance(parameter, TyperArgument):  # other options show their metavar there
            parameter.display_type_rich = lambda ctx: None
        kind = getattr(getattr(parameter, "type_descriptor", None), "validation_annotation", None)
        if kind in (str, list[str]) or (flag and not parameter.envvar):
            parameter.get_runtime_param = _AsTyped
    return parameters


class PlainCommand(TyperCommand):
    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self.params.append(_names_option())

    def get_params(self, ctx: Any) -> list[Any]:
        return _made_plain(super().get_params(ctx))


class PlainGroup(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _made_plain(super().get_params(ctx))
