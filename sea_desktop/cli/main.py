"""The command line. Each command's module is imported only when it runs."""

import io
import os
import sys
from argparse import Action, ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from sea_desktop import __version__
from sea_desktop.dice.errors import DiceError
from sea_desktop.storage.errors import FileProblem, cause

COMMANDS = ("check", "show", "pdf", "generate", "import", "roll", "odds", "export")


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See {self.prog} --help.\n")


def _window_parser() -> ArgumentParser:
    epilog = f"Other commands: {', '.join(COMMANDS)}. Each has its own --help."
    parser = _Parser(prog="sea-desktop", description="Open the Sea Desktop window.", epilog=epilog, allow_abbrev=False)
    parser.add_argument("path", nargs="?", type=Path, metavar="PATH", help="a campaign folder or a document")
    parser.add_argument("--version", action="version", version=f"Sea Desktop {__version__}")
    parser.set_defaults(run="window:open_window")
    return parser


def _command_parser() -> ArgumentParser:
    parser = _Parser(prog="sea-desktop", allow_abbrev=False)
    commands = parser.add_subparsers(required=True)

    def command(name: str, run: str, description: str, *shared: str) -> ArgumentParser:
        sub = commands.add_parser(name, description=description, allow_abbrev=False)
        sub.set_defaults(run=run)
        if "paths" in shared:
            sub.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a document, or a folder of them")
        if "file" in shared:
            sub.add_argument("file", type=Path, metavar="FILE")
        if "output" in shared:
            sub.add_argument("-o", "--output", required=True, type=Path, metavar="OUT", help="where to write")
        if "json" in shared:
            sub.add_argument("--json", action="store_true", help="print JSON")
        if "players" in shared:
            sub.add_argument("--for-players", action="store_true", help="leave out the Game Master's secrets")
        return sub

    command("check", "documents:check", "List findings. The status is 1 if any is an unwaived error.", "paths", "json")
    command(
        "show", "documents:show", "Print the stat block as Markdown, or the derived sheet.", "file", "json", "players"
    )
    pdf = command("pdf", "documents:pdf", "Write one PDF.", "paths", "output", "players")
    pdf.add_argument("--paper", choices=("a4", "letter"), type=str.lower, help="the default follows your locale")
    pdf.add_argument("--cards", action="store_true", help="print cards in place of sheets")
    pdf.add_argument("--card-size", choices=("poker", "index"), default="poker", help="index cards are 3 × 5 inches")
    pdf.add_argument("--fillable", action="store_true", help="make what changes in play into form fields")
    pdf.add_argument("--gm-notes", action="store_true", help="print the Game Master's notes too")
    generate = command("generate", "generate:generate", "Write a random, legal, complete document.", "output")
    generate.add_argument("kind", metavar="KIND", help="hero, villain, monster or brute_squad")
    generate.add_argument("--edition", type=int, default=2, metavar="N", help="the default is 2")
    generate.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same file")
    tiers = ("weak", "strong", "epic", "mythic")
    generate.add_argument("--tier", choices=tiers, type=str.lower, default="", help="how strong the opposition is")
    about = "Write a character file or a Foundry actor."
    export = command("export", "export:export", about, "file", "output", "players")
    export.add_argument("--to", required=True, choices=("file", "foundry"), type=str.lower, help="what to write")
    about = "Read a shared file, a sheet PDF, a Foundry file or a spreadsheet."
    importing = command("import", "importing:import_file", about, "file")
    where = importing.add_mutually_exclusive_group(required=True)
    where.add_argument("-o", "--output", type=Path, metavar="OUT", help="where to write")
    where.add_argument("--into", type=Path, metavar="CAMPAIGN", help="merge it in, with the window's default choices")
    _add_spreadsheet_arguments(importing)
    roll = command("roll", "dice:roll", "Roll a pool, or read the faces of real dice.", "json")
    roll.add_argument("--faces", metavar="FACES", help='real dice, such as "1, 7, 9, 10"; the pool may be left out')
    roll.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same roll")
    _add_pool_arguments(roll, drama=True)
    _add_pool_arguments(command("odds", "dice:odds", "Show the chances of a pool, and of one more die.", "json"))
    return parser


class _ForSpreadsheet(Action):
    """An option that makes `import` read a spreadsheet. One whose default is a list may be repeated."""

    def __call__(self, parser: ArgumentParser, namespace: Namespace, value: object, option: str | None = None) -> None:
        earlier = getattr(namespace, self.dest)
        setattr(namespace, self.dest, [*earlier, value] if isinstance(earlier, list) else value)
        namespace.run = "spreadsheet:import_sheet"


def _add_spreadsheet_arguments(parser: ArgumentParser) -> None:
    add = partial(parser.add_argument_group("a spreadsheet, read into a pack").add_argument, action=_ForSpreadsheet)
    add("--sort", metavar="SORT", help="what each row is, such as advantage, nation or weapon")
    add("--edition", type=int, choices=(1, 2), metavar="N", help="the default is 2, if it has that sort")
    add("--sheet", metavar="NAME", help="which sheet of a workbook")
    add("--header-row", type=_row, metavar="N", help="the row that holds the headers; 0 if none does")
    add("--column", default=[], metavar="HEADER=FIELD", help="such as A=name, Preis=cost or C=skip; may be repeated")
    add("--encoding", metavar="NAME", help="for text that is not Unicode, such as cp1250")


def _row(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"“{text}” is not the number of a row")
    return int(text)


def _add_pool_arguments(parser: ArgumentParser, *, drama: bool = False) -> None:
    parser.add_argument("pool", nargs="*", metavar="POOL", help="7 (second edition), or 7k4 or 7k4+5 (first)")
    parser.add_argument("--raises", type=int, metavar="N", help="Raises needed; in the first edition, raises called")
    parser.add_argument("--explode", action=BooleanOptionalAction, help="overrule whether 10s explode")
    second = parser.add_argument_group("second edition")
    second.add_argument("--skill", type=int, choices=range(6), metavar="RANK", help="3 rerolls, 4 doubles, 5 explodes")
    second.add_argument("--danger", action="store_true", default=None, help="a Danger Point: sets need 5 more")
    second.add_argument("--die-bonus", type=int, metavar="N", help="each die counts this much higher")
    second.add_argument("--automatic-tens", type=int, metavar="N", help="dice of the pool that are 10s unrolled")
    first = parser.add_argument_group("first edition")
    first.add_argument("--tn", type=int, metavar="N", help="the Target Number before raises; the default is 15")
    if drama:
        first.add_argument("--drama", type=int, metavar="N", help="Drama Dice to roll and add")


def main(argv: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):  # the stand-alone program starts its print worker by running itself
        import_module("multiprocessing").freeze_support()
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows would otherwise choke on Polish or Cyrillic in a pipe
            stream.reconfigure(encoding="utf-8", errors="replace")
    parser = _command_parser() if words and words[0] in COMMANDS else _window_parser()
    arguments = parser.parse_args(words)
    module, name = arguments.run.split(":")
    try:
        status: int = getattr(import_module(f"sea_desktop.cli.{module}"), name)(arguments)
    except (FileProblem, DiceError) as problem:
        print(f"sea-desktop: {problem}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:  # even asking whether a path exists fails if it is too long or forbidden
        print(f"sea-desktop: {error.filename or 'The output'}: {cause(error)}", file=sys.stderr)
        return 2
    return status
