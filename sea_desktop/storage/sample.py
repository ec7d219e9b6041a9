"""The campaigns that need no folder chosen: the sample, and the one that holds a player’s own Heroes."""

from pathlib import Path

from sea_desktop.storage.campaign import Campaign, make_folder
from sea_desktop.storage.files import free_name, read_bytes, write_atomically
from sea_desktop.storage.locations import data_folder, documents_folder, resources
from sea_desktop.storage.records import SETTINGS_FILE
from sea_desktop.words import tr


def _hidden_folder() -> Path:
    return data_folder() / "campaigns"


def campaigns_folder() -> Path:
    """Among the user's documents, where they can be found and are backed up, unless that may not be written to."""
    if (folder := documents_folder()) is None:
        return _hidden_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return _hidden_folder()
    return folder


def free_folder(parent: Path, name: str) -> Path:
    return parent / free_name(name, [path.name for path in parent.glob("*")], suffix="")


def _folder_of(name: str) -> Path:
    """The first release kept them in the hidden folder, and there they stay."""
    return earlier if (earlier := _hidden_folder() / name).is_dir() else campaigns_folder() / name


def home_campaign(edition: int = 2) -> Campaign:
    """Made on first use, and then of this edition."""
    return Campaign.create(_folder_of("heroes"), tr("My Heroes"), edition)


def sample_campaign() -> Campaign:
    """The user's own copy of the sample, made on first use. Its settings come last, and so mark it as whole."""
    folder, shipped = _folder_of("sample"), resources() / "sample"
    if (folder / SETTINGS_FILE).exists():
        return Campaign.open(folder)
    if not shipped.is_dir():
        return Campaign.create(folder, tr("My campaign"))
    make_folder(folder)
    for file in sorted(shipped.glob("*.json"), key=lambda file: file.name == SETTINGS_FILE):
        if not (folder / file.name).exists():
            write_atomically(folder / file.name, read_bytes(file))
    return Campaign.open(folder)
