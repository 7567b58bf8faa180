"""Self-contained HTML pages: no scripts, nothing fetched, and users' text always escaped."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from hpdeck import __version__
from hpdeck.reports.terminal import harmless
from hpdeck.wording import counted, listed


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("hpdeck.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals["version"] = __version__
    environment.filters.update(counted=counted, listed=listed)
    return environment


def render_page(template: str, **context: object) -> str:
    """Fill a template that extends `base.html`. The result always encodes as UTF-8."""
    return harmless(_environment().get_template(template).render(context))
