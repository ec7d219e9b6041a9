"""Make the package for Debian and Ubuntu from the stand-alone folder."""

import re
import shutil
import subprocess
from collections.abc import Mapping
from ctypes.util import find_library
from pathlib import Path

from sea_desktop import __version__
from sea_desktop.cli.window import missing_libraries

# Beyond what opens the window. Dependencies can be read only from libraries that are installed.
_LINKED = {
    "cups": "libcups2", "wayland-client": "libwayland-client0", "wayland-cursor": "libwayland-cursor0",
    "wayland-egl": "libwayland-egl1", "xcb-glx": "libxcb-glx0",
}  # fmt: skip
_HOME = "usr/lib/sea-desktop"
_SHARED = {
    "sea-desktop.desktop": "applications/sea-desktop.desktop",
    "sea-desktop.svg": "icons/hicolor/scalable/apps/sea-desktop.svg",
    "sea-desktop.xml": "mime/packages/sea-desktop.xml",
    "LICENSE.txt": "doc/sea-desktop/copyright",
    "README.txt": "doc/sea-desktop/README",
}
# The recommended packages notice the menu entry, icon and file type by themselves, so there are no scripts.
_CONTROL = """\
Package: sea-desktop
Version: {version}
Architecture: {architecture}
Maintainer: The Sea Desktop developers
Installed-Size: {kilobytes}
Depends: {depends}
Recommends: desktop-file-utils, hicolor-icon-theme, shared-mime-info, xdg-utils
Section: games
Priority: optional
Description: character builder and Game Master's aid for 7th Sea (unofficial)
 Players build Heroes, play them from the screen and advance them. Game Masters
 prepare and run a campaign. It prints sheets and cards, and works offline.
"""


def check_builder() -> None:
    if not shutil.which("dpkg-deb"):
        raise SystemExit("The .deb can be made only on Debian or its relatives. Build with --archive-only.")
    if message := missing_libraries(x11=True):
        raise SystemExit(message)
    missing = [package for library, package in _LINKED.items() if not find_library(library)]
    if missing := missing + ([] if shutil.which("dpkg-shlibdeps") else ["dpkg-dev"]):
        raise SystemExit(f"To make the .deb, first run: sudo apt install {' '.join(missing)}")


def _is_the_systems(name: str, source: Path) -> bool:
    """A library that apt can supply and keep patched. Python's own stay, as each release has another Python."""
    from_the_system = source.parent.resolve().parent == Path("/usr/lib") and "-linux-" in source.parent.name
    return from_the_system and not name.startswith("libpython")


def _lay_out(root: Path, folder: Path, sources: Mapping[str, Path]) -> None:
    home = root / _HOME
    shutil.copytree(folder, home, symlinks=True)
    for name, source in sources.items():
        if _is_the_systems(name, source):
            (home / "_internal" / name).unlink()
    shutil.rmtree(home / "licences" / "system", ignore_errors=True)
    (home / "add-to-menu.sh").unlink()
    for name, place in _SHARED.items():
        (target := root / "usr/share" / place).parent.mkdir(parents=True, exist_ok=True)
        (home / name).rename(target)
    (root / "usr/share/doc/sea-desktop/licences").symlink_to("../../../lib/sea-desktop/licences")
    (root / "usr/bin").mkdir()
    (root / "usr/bin/sea-desktop").symlink_to("../lib/sea-desktop/sea-desktop")
    (root / "DEBIAN").mkdir()
    for path in (root, *root.rglob("*")):  # whatever the builder's umask
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == home / "sea-desktop" else 0o644)


def _is_binary(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(4) == b"\x7fELF"


def _dependencies(root: Path, files: list[Path]) -> str:
    """Every library that any file links to, with the oldest version that has the functions it calls."""
    (root.parent / "control").touch()  # dpkg-shlibdeps expects to be in a source package
    binaries = list(filter(_is_binary, files))
    private = [f"-l{folder}" for folder in sorted({file.parent for file in binaries})]
    command = ["dpkg-shlibdeps", "-O", "--warnings=0", *private, *map(str, binaries)]
    return subprocess.check_output(command, cwd=root.parents[1], text=True).partition("=")[2].strip()


def make_deb(folder: Path, sources: Mapping[str, Path], scratch: Path) -> Path:
    """`sources` says where each file of the folder's `_internal` came from."""
    _lay_out(root := scratch / "debian" / "sea-desktop", folder, sources)
    files = [path for path in root.rglob("*") if path.is_file() and not path.is_symlink()]
    version = re.sub(r"\.?(?=a|b|rc|dev)", "~", __version__, count=1)  # so that it sorts before the release
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    control = _CONTROL.format(
        version=version,
        architecture=architecture,
        kilobytes=sum(file.stat().st_size for file in files) // 1024,
        depends=_dependencies(root, files),
    )
    (root / "DEBIAN" / "control").write_text(control, encoding="utf-8")
    target = folder.with_name(f"sea-desktop_{version}_{architecture}.deb")
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, target], check=True)
    return target
