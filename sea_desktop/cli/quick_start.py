"""Loading Qt and pydantic without the parts of them that the window never uses."""

import builtins
import gc
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

_STUB_WRITER = "shibokensupport.signature.lib.pyi_generator"


class _WithoutStubWriter:
    """PySide imports the tool that writes its own .pyi files, whose patterns are slow to compile. It gets an empty
    module instead, from a finder, since it clears its own modules out of `sys.modules` first."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, None, is_package=True) if name == _STUB_WRITER else None


def _without_pydantic_plugins() -> None:
    """Even with PYDANTIC_DISABLE_PLUGINS, its loader imports `importlib.metadata`, and so `email` and `socket`."""
    loader = ModuleType("pydantic.plugin._loader")
    vars(loader)["get_plugins"] = tuple
    sys.modules.setdefault(loader.__name__, loader)


def load_qt() -> None:
    """Ready this process for a quick start."""
    gc.disable()  # starting makes little garbage; the window turns collection on again
    _without_pydantic_plugins()
    sys.meta_path.insert(0, finder := _WithoutStubWriter())
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        sys.meta_path.remove(finder)
    # PySide's own importer reads the source of every later module, for the sake of `__feature__`, which we never use.
    builtins.__import__ = vars(builtins).get("__orig_import__", builtins.__import__)
