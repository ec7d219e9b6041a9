# What PyInstaller puts in the stand-alone program. packaging/build.py runs it and passes the scratch folder.
import json
import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

sys.path.insert(0, SPECPATH)
import descriptions
import unneeded

from sea_desktop import __version__

ROOT = Path(SPECPATH).parent
SCRATCH = Path(sys.argv[1])
WINDOWS = sys.platform == "win32"
ICON = str(SCRATCH / "sea-desktop.ico") if WINDOWS else None
# Unless it finds this folder, PySide unzips and compiles these modules at every start. run.py has unpacked them.
SUPPORT = Path(find_spec("shiboken6").origin).with_name("files.dir")
HOOKS = Path(find_spec("PyInstaller").origin).parent / "hooks" / "rthooks"
# These would load multiprocessing and Qt into every command, before a failure can be explained. See entry.py.
# An app bundle needs Qt's, which knows its layout.
EAGER_HOOKS = ("pyi_rth_multiprocessing", *(() if sys.platform == "darwin" else ("pyi_rth_pyside6",)))


def without_unneeded_plugins():
    """Drop them before their libraries are traced, so that those stay out too."""
    from PyInstaller.utils.hooks.qt import pyside6_library_info as qt

    collect = qt.collect_plugins
    qt.collect_plugins = lambda kind: [one for one in collect(kind) if not unneeded.is_unneeded_plugin(Path(one[0]))]


without_unneeded_plugins()
analysis = Analysis(
    [str(ROOT / "packaging" / "entry.py")],
    pathex=[str(ROOT), str(SUPPORT), str(HOOKS)],
    hiddenimports=["shibokensupport.signature.loader"],
    datas=[
        *((str(ROOT / name), f"sea_desktop/{name}") for name in ("resources", "docs")),
        *collect_data_files("fontpkg_spectral"),
        (str(SUPPORT / "signature_bootstrap.py"), "shiboken6/files.dir"),  # so that the folder exists
        *([(ICON, "."), (str(SCRATCH / "installer.bmp"), ".")] if ICON else []),  # for the installer
    ],
    excludes=unneeded.MODULES,
    optimize=2,
)
analysis.datas = [entry for entry in analysis.datas if not unneeded.is_unneeded_file(Path(entry[0]))]
analysis.binaries = [entry for entry in analysis.binaries if not unneeded.is_unneeded_file(Path(entry[0]))]
analysis.scripts = [entry for entry in analysis.scripts if entry[0] not in EAGER_HOOKS]
modules = PYZ(analysis.pure)


def program(name, *, console):
    # File names must not depend on a locale being set.
    options = [("X utf8", None, "OPTION"), ("O", None, "OPTION"), ("O", None, "OPTION")]
    version = descriptions.version_resource(f"{name}.exe") if WINDOWS else None
    return EXE(
        modules, analysis.scripts, options, exclude_binaries=True, name=name, console=console, icon=ICON, version=version
    )


programs = [program("sea-desktop", console=sys.platform != "darwin")]
if WINDOWS:  # there a program either always has a console or can never print
    programs.append(program("Sea Desktop", console=False))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="sea-desktop", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Sea Desktop.app",
        icon=str(SCRATCH / "sea-desktop.icns"),
        bundle_identifier=descriptions.BUNDLE,
        version=__version__,
        info_plist=descriptions.bundle_properties(),
    )

carried = [*analysis.pure, *analysis.scripts, *analysis.binaries, *analysis.datas]
sources = {name: source for name, source, kind in carried if source and kind != "SYMLINK"}
(SCRATCH / "sources.json").write_text(json.dumps(sources), encoding="utf-8")
