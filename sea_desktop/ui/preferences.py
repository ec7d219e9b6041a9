"""What the program remembers between runs."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

from sea_desktop.storage.locations import config_folder

_MOST_RECENT = 8


class Preferences:
    def __init__(self) -> None:
        self._settings = QSettings(str(config_folder() / "preferences.ini"), QSettings.Format.IniFormat)

    def text(self, key: str, default: str = "") -> str:
        value = self._settings.value(key)
        return value if isinstance(value, str) else default

    def layout(self, key: str) -> QByteArray:
        value = self._settings.value(key)
        return value if isinstance(value, QByteArray) else QByteArray()

    def remember(self, key: str, value: str | QByteArray) -> None:
        self._settings.setValue(key, value)

    def recent(self) -> list[Path]:
        return [Path(line) for line in self.text("recent").splitlines()]

    def opened(self, path: Path) -> None:
        paths = [path, *(other for other in self.recent() if other != path)]
        self.remember("recent", "\n".join(map(str, paths[:_MOST_RECENT])))

    def sync(self) -> None:
        self._settings.sync()
