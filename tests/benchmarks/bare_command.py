"""The baseline for start-up: a typer command with one pydantic model."""

import typer
from pydantic import BaseModel


class Line(BaseModel):
    count: int
    name: str


def main(path: str):
    print(Line(count=1, name=path))


typer.run(main)
