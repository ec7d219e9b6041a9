"""What the stand-alone program tells Windows and macOS about itself."""

from typing import Any

from installer import version_numbers

from sea_desktop import __version__
from sea_desktop.storage.locations import APP, TRAVELLING

BUNDLE = "app.sea-desktop"
TYPE = f"{BUNDLE}.file"
MIME = "application/x-sea-desktop"
_TERMS = "The program's code is under the MIT licence."
_BRITISH_ENGLISH, _UNICODE = 0x0809, 1200


def version_resource(file: str) -> object:
    """Task Manager and Open With show the description, so that is the program's name."""
    from PyInstaller.utils.win32 import versioninfo as info  # only Windows can import it

    texts = {
        "CompanyName": APP,
        "ProductName": APP,
        "FileDescription": APP,
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "OriginalFilename": file,
        "LegalCopyright": _TERMS,
    }
    table = info.StringTable(
        f"{_BRITISH_ENGLISH:04X}{_UNICODE:04X}", [info.StringStruct(*one) for one in texts.items()]
    )
    language = info.VarStruct("Translation", [_BRITISH_ENGLISH, _UNICODE])
    numbers = version_numbers(__version__)
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([table]), info.VarFileInfo([language])],
    )


def bundle_properties() -> dict[str, Any]:
    """For Info.plist. The type claims to be neither JSON nor a zip, since a file may be either."""
    return {
        "CFBundleName": APP,
        "CFBundleDisplayName": APP,
        "CFBundleVersion": __version__,
        "LSMinimumSystemVersion": "14.0",  # that of Qt's wheels
        "LSApplicationCategoryType": "public.app-category.role-playing-games",
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": _TERMS,
        "NSPrincipalClass": "NSApplication",
        "NSDocumentsFolderUsageDescription": "Sea Desktop keeps your campaigns in Documents.",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": f"{APP} file",
                "CFBundleTypeRole": "Editor",
                "CFBundleTypeIconFile": "sea-desktop.icns",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [TYPE],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": TYPE,
                "UTTypeDescription": f"{APP} file",
                "UTTypeConformsTo": ["public.data", "public.content"],
                "UTTypeIconFile": "sea-desktop.icns",
                "UTTypeTagSpecification": {
                    "public.filename-extension": [TRAVELLING.removeprefix(".")],
                    "public.mime-type": [MIME],
                },
            }
        ],
    }
