"""The parts of packaging/ that need no build. A build tries its own result."""

import os
import plistlib
import shutil
import subprocess
import sys
import tomllib
from importlib import import_module
from pathlib import Path, PurePosixPath

import pytest
from packaging.requirements import Requirement

from sea_desktop.storage.locations import TRAVELLING

PACKAGING = Path(__file__).parents[2] / "packaging"
LINUX = PACKAGING / "linux"


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(PACKAGING)
    return import_module


@pytest.fixture
def folder(tmp_path):
    """A Linux build, with a small program of the system's in place of ours."""
    folder = shutil.copytree(LINUX, tmp_path / "my $folder")
    shutil.copy(shutil.which("env"), folder / "sea-desktop")
    (folder / "_internal").mkdir()
    for name in ("sea-desktop.svg", "LICENSE.txt", "README.txt", "_internal/libz.so.1", "_internal/libpython3.so"):
        (folder / name).write_text(name)
    return folder


def test_every_system_registers_the_ending_that_the_program_writes(script):
    descriptions = script("descriptions")
    properties = plistlib.loads(plistlib.dumps(descriptions.bundle_properties()))
    (exported,), (opened,) = properties["UTExportedTypeDeclarations"], properties["CFBundleDocumentTypes"]
    assert opened["LSItemContentTypes"] == [exported["UTTypeIdentifier"]]
    assert exported["UTTypeTagSpecification"]["public.filename-extension"] == [TRAVELLING[1:]]
    installer, type = (PACKAGING / "windows" / "installer.nsi").read_text(), (LINUX / "sea-desktop.xml").read_text()
    assert f'Classes\\{TRAVELLING}"' in installer and f'"*{TRAVELLING}"' in type
    assert all(descriptions.MIME in text for text in (installer, type, (LINUX / "sea-desktop.desktop").read_text()))


@pytest.mark.parametrize(
    ("version", "numbers"), [("1.0.0", (1, 0, 0, 0)), ("1.2rc1", (1, 2, 0, 0)), ("2.10.3.dev4", (2, 10, 3, 0))]
)
def test_windows_gets_four_numbers(script, version, numbers):
    assert script("installer").version_numbers(version) == numbers


def test_only_what_is_unused_is_left_out(script):
    unneeded = script("unneeded")
    files = ["opengl32sw.dll", "Qt6Gui.dll", *(f"translations/{name}.qm" for name in ("qtbase_pt_BR", "qt_help_de"))]
    kept = [name for name in files if not unneeded.is_unneeded_file(PurePosixPath("PySide6", name))]
    assert kept == ["Qt6Gui.dll", "translations/qtbase_pt_BR.qm"]
    used = ["imageformats/qjpeg.dll", "imageformats/libqsvg.so", "iconengines/qsvgicon.dll", "platforms/libqxcb.so"]
    plugins = [*used, "imageformats/libqtiff.so", "tls/qschannelbackend.dll"]
    assert [name for name in plugins if not unneeded.is_unneeded_plugin(PurePosixPath(name))] == used


def test_wine_gets_one_version_of_each_wheel(script):
    pins = "# A heading\na==1 ; os == 'mac'\na==2 ; os != 'mac'\nb-c==3 ; os == 'nt'\nuv==4\n"
    assert script("wine_setup").pinned_for_windows(pins) == ["a==2", "b-c==3"]


def test_every_library_has_a_lower_bound():
    project = tomllib.loads((PACKAGING.parent / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = list(map(Requirement, project["dependencies"]))
    bounded = {one.name for one in needed if any(limit.operator == ">=" for limit in one.specifier)}
    assert bounded == {one.name for one in needed}


@pytest.mark.skipif(sys.platform != "linux", reason="The script is for Linux desktops.")
def test_the_archive_joins_the_menu_and_leaves_it(folder, tmp_path):
    def run(*arguments):
        data = tmp_path / "data"
        environment = {**os.environ, "XDG_DATA_HOME": str(data)}
        subprocess.run([folder / "add-to-menu.sh", *arguments], env=environment, check=True, capture_output=True)
        return {file.name: file.read_text() for file in data.rglob("*sea-desktop.*")}

    added = run()
    assert {"sea-desktop.desktop", "sea-desktop.svg", "sea-desktop.xml"} <= added.keys()
    assert 'my \\\\$folder/sea-desktop" %f' in added["sea-desktop.desktop"]
    assert run("--remove") == {}


@pytest.mark.skipif(not shutil.which("dpkg-shlibdeps"), reason="A .deb is made with Debian's dpkg-dev.")
def test_the_deb_depends_on_the_systems_libraries_and_carries_none(script, folder, tmp_path):
    sources = {name: Path("/usr/lib/x86_64-linux-gnu", name) for name in ("libz.so.1", "libpython3.so")}
    deb = script("deb").make_deb(folder, sources, tmp_path / "scratch")
    assert "libc6 (>= " in subprocess.check_output(["dpkg-deb", "--field", deb, "Depends"], text=True)
    listing = subprocess.check_output(["dpkg-deb", "--contents", deb], text=True)
    assert "libpython3.so" in listing and "libz" not in listing
    assert all(f"./usr/{path}" in listing for path in ("bin/sea-desktop", "share/mime/packages/sea-desktop.xml"))
