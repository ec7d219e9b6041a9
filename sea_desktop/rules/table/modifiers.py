"""What a player may add to a roll."""

from sea_desktop.frozen import frozen


@frozen
class Modifier:
    key: str
    title: str
    detail: str = ""
    span: tuple[int, int] = (0, 1)
