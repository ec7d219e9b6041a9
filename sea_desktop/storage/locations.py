"""Where the program's own files and the user's files are."""

import os
from pathlib import Path

APP = "Sea Desktop"


def shipped(name: str) -> Path:
    """A folder that a wheel holds inside the package, and a checkout beside it."""
    package = Path(__file__).parent.parent
    return package / name if (package / name).is_dir() else package.parent / name


def resources() -> Path:
    return shipped("resources")


def _user(purpose: str) -> Path:
    if home := os.environ.get("SEA_DESKTOP_HOME"):
        return Path(home) / purpose
    import platformdirs

    return Path(getattr(platformdirs, f"user_{purpose}_dir")(APP, appauthor=False))


def data_folder() -> Path:
    return _user("data")


def config_folder() -> Path:
    return _user("config")


def log_folder() -> Path:
    return _user("log")
