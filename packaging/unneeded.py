"""What PyInstaller would put in the stand-alone program, and the program never uses."""

import re
from pathlib import PurePath

MODULES = [
    # Libraries import these if they are there, and the development tools put them there.
    *("babel", "hypothesis", "mypy", "pydantic.mypy", "pygments", "pytest", "rich", "setuptools"),
    # The program has no prompt, database or network.
    *("PIL.ImageTk", "PySide6.QtSql", "_pyrepl", "pydoc_data", "readline", "sqlite3", "_ssl", "ssl", "tkinter"),
]
QT_LANGUAGES = ("de", "es", "fr", "it", "pl", "pt_BR")
# The first two would bring in QML and GTK. Pillow reads the user's pictures, and gives Qt only JPEGs.
_PLUGINS = re.compile(
    r"virtualkeyboard|qgtk3|eglfs|egldevice|linuxfb|qminimal|vkkhrdisplay|qvnc|evdev|tuio|qdirect2d"
    r"|-server\.so|(fullscreen|ivi|qt|wl)-shell"  # for Wayland on devices
    r"|/(tls|networkinformation)/|/imageformats/(lib)?q(gif|icns|ico|pdf|tga|tiff|wbmp|webp)\."
)
# Nothing is drawn with OpenGL or sent over TLS, and Windows 10 has its own C runtime.
_LIBRARIES = re.compile(r"opengl32sw\.dll|libssl-.*\.dll|ucrtbase\.dll|api-ms-win-.*\.dll", re.IGNORECASE)


def is_unneeded_plugin(path: PurePath) -> bool:
    return bool(_PLUGINS.search(f"/{path.parent.name}/{path.name}"))


def is_unneeded_file(path: PurePath) -> bool:
    if path.parts[0] == "PySide6" and "translations" in path.parts:
        return path.name not in [f"qtbase_{language}.qm" for language in QT_LANGUAGES]
    return bool(_LIBRARIES.fullmatch(path.name))
