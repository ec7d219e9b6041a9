"""Where the stand-alone program begins. It stands in for the hooks that sea-desktop.spec takes out of every start."""

import os
import sys

if {"--multiprocessing-fork", "-c"} & set(sys.argv):  # the program starts its workers by running itself
    import multiprocessing

    import pyi_rth_multiprocessing  # noqa: F401

    multiprocessing.freeze_support()

if sys.platform != "darwin":
    os.environ.pop("QT_PLUGIN_PATH", None)  # another Qt's plugins would not fit; qt.conf leads to ours

from sea_desktop.cli.main import main

sys.exit(main())
