"""Where the program's own files and the user's files are."""

import os
from pathlib import Path
from typing import Literal

APP = "Sea Desktop"  # not translated
TRAVELLING = ".seadesk"  # a character file or a zip, under an ending that a system can tie to this program


def shipped(name: str) -> Path:
    """A folder that a wheel holds inside the package, and a checkout beside it."""
    package = Path(__file__).parent.parent
    return package / name if (package / name).is_dir() else package.parent / name


def resources() -> Path:
    return shipped("resources")


def _user(purpose: Literal["data", "config", "log"]) -> Path:
    if home := os.environ.get("SEA_DESKTOP_HOME"):
        return Path(home) / purpose
    from platformdirs import PlatformDirs

    folders = PlatformDirs(APP, appauthor=False)
    match purpose:
        case "data":
            return folders.user_data_path
        case "config":
            return folders.user_config_path
        case "log":
            return folders.user_log_path


def data_folder() -> Path:
    return _user("data")


def documents_folder() -> Path | None:
    """Our folder among the user's documents. Portable use has none."""
    if os.environ.get("SEA_DESKTOP_HOME"):
        return None
    from platformdirs import user_documents_path

    return user_documents_path() / APP


def config_folder() -> Path:
    return _user("config")


def log_folder() -> Path:
    return _user("log")
