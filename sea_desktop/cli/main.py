"""The command line. Each command's module is imported only when it runs."""

import errno
import io
import os
import sys
from argparse import Action, ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Literal, NoReturn, get_args

from sea_desktop import __version__
from sea_desktop.dice.errors import DiceError
from sea_desktop.storage.errors import FileProblem, cause
from sea_desktop.words import ENGLISH, commas, either, speaking, tr

Command = Literal["check", "show", "pdf", "generate", "import", "roll", "odds", "export", "forecast", "book"]
COMMANDS: tuple[Command, ...] = get_args(Command)


def _runner(command: Command | Literal["window", "import_sheet"]) -> Callable[[Namespace], int]:
    match command:
        case "window":
            from sea_desktop.cli.window import open_window

            return open_window
        case "check":
            from sea_desktop.cli.documents import check

            return check
        case "show":
            from sea_desktop.cli.documents import show

            return show
        case "pdf":
            from sea_desktop.cli.documents import pdf

            return pdf
        case "generate":
            from sea_desktop.cli.generate import generate

            return generate
        case "import":
            from sea_desktop.cli.importing import import_file

            return import_file
        case "import_sheet":
            from sea_desktop.cli.spreadsheet import import_sheet

            return import_sheet
        case "export":
            from sea_desktop.cli.export import export

            return export
        case "forecast":
            from sea_desktop.cli.forecast import show_forecast

            return show_forecast
        case "book":
            from sea_desktop.cli.book import find_in_book

            return find_in_book
        case "roll":
            from sea_desktop.cli.dice import roll

            return roll
        case "odds":
            from sea_desktop.cli.dice import odds

            return odds


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        fault = tr("{program}: {fault}. See {program} --help.", program=self.prog, fault=message)
        if sys.stderr is None:
            from sea_desktop.cli.failure import could_not_start

            sys.exit(could_not_start(fault))
        self.exit(2, fault + "\n")


def _window_parser() -> ArgumentParser:
    epilog = tr("Other commands: {commands}. Each has its own --help.", commands=commas(COMMANDS))
    parser = _Parser(
        prog="sea-desktop", description=tr("Open the Sea Desktop window."), epilog=epilog, allow_abbrev=False
    )
    parser.add_argument("path", nargs="?", type=Path, metavar="PATH", help=tr("a campaign folder or a document"))
    parser.add_argument("--version", action="version", version=f"Sea Desktop {__version__}")  # not translated
    parser.set_defaults(run="window")
    return parser


def _command_parser() -> ArgumentParser:
    parser = _Parser(prog="sea-desktop", allow_abbrev=False)
    commands = parser.add_subparsers(required=True)

    def command(name: Command, description: str, *shared: str) -> ArgumentParser:
        sub = commands.add_parser(name, description=description, allow_abbrev=False)
        sub.set_defaults(run=name)
        if "paths" in shared:
            sub.add_argument("paths", nargs="+", type=Path, metavar="PATH", help=tr("a document, or a folder of them"))
        if "file" in shared:
            sub.add_argument("file", type=Path, metavar="FILE")
        if "output" in shared:
            sub.add_argument("-o", "--output", required=True, type=Path, metavar="OUT", help=tr("where to write"))
        if "json" in shared:
            sub.add_argument("--json", action="store_true", help=tr("print JSON"))
        if "language" in shared:
            about = tr("en, de, es, fr, it, pl or pt-BR; the default is English")
            sub.add_argument("--language", type=_language, default=ENGLISH, metavar="CODE", help=about)
        if "players" in shared:
            sub.add_argument("--for-players", action="store_true", help=tr("leave out the Game Master's secrets"))
        return sub

    command("check", tr("List findings. The status is 1 if any is an unwaived error."), "paths", "json", "language")
    command(
        "show", tr("Print the stat block as Markdown, or the derived sheet."), "file", "json", "players", "language"
    )
    pdf = command("pdf", tr("Write one PDF."), "paths", "output", "players", "language")
    pdf.add_argument(
        "--paper", choices=("a4", "letter", "phone"), type=str.lower, help=tr("the default follows your locale")
    )
    pdf.add_argument("--cards", action="store_true", help=tr("print cards in place of sheets"))
    pdf.add_argument(
        "--card-size", choices=("poker", "index"), default="poker", help=tr("index cards are 3 × 5 inches")
    )
    pdf.add_argument("--deck", action="store_true", help=tr("print each Hero's deck of cards in place of sheets"))
    pdf.add_argument("--duplex", action="store_true", help=tr("for two-sided printing; cards get backs"))
    pdf.add_argument("--fold", action="store_true", help=tr("put each card's back beside it, to fold over"))
    pdf.add_argument("--black", action="store_true", help=tr("use black ink only"))
    pdf.add_argument("--large", action="store_true", help=tr("set sheets in 14-point type"))
    pdf.add_argument("--fresh", action="store_true", help=tr("leave Wounds and other trackers empty"))
    pdf.add_argument(
        "--without",
        action="append",
        default=[],
        choices=("record", "rules", "notes", "journal", "possessions", "history"),
        help=tr("a section to leave out; the record is a Hero's second page"),
    )
    pdf.add_argument("--fillable", action="store_true", help=tr("make what changes in play into form fields"))
    pdf.add_argument("--gm-notes", action="store_true", help=tr("print the Game Master's notes too"))
    generate = command("generate", tr("Write a random, legal, complete document."), "output")
    generate.add_argument("kind", metavar="KIND", help=tr("hero, villain, monster or brute_squad"))
    generate.add_argument("--edition", type=int, default=2, metavar="N", help=tr("the default is 2"))
    generate.add_argument("--seed", type=int, metavar="N", help=tr("the same seed gives the same file"))
    tiers = ("weak", "strong", "epic", "mythic")
    generate.add_argument("--tier", choices=tiers, type=str.lower, default="", help=tr("how strong the opposition is"))
    how = generate.add_mutually_exclusive_group()
    how.add_argument("--concept", default="", metavar="NAME", help=tr("what sort of Hero or Villain, such as duelist"))
    how.add_argument("--party", type=int, metavar="N", help=tr("write this many unlike Heroes into the folder OUT"))
    about = tr("Write a character file or a Foundry actor.")
    export = command("export", about, "file", "output", "players")
    export.add_argument("--to", required=True, choices=("file", "foundry"), type=str.lower, help=tr("what to write"))
    about = tr("Read a shared file, a sheet PDF, a Foundry file or a spreadsheet.")
    importing = command("import", about, "file")
    where = importing.add_mutually_exclusive_group(required=True)
    where.add_argument("-o", "--output", type=Path, metavar="OUT", help=tr("where to write"))
    where.add_argument(
        "--into", type=Path, metavar="CAMPAIGN", help=tr("merge it in, with the window's default choices")
    )
    _add_spreadsheet_arguments(importing)
    forecast = command("forecast", tr("Simulate an encounter against its campaign's party."), "file", "json")
    forecast.add_argument("--seed", type=int, metavar="N", help=tr("the same seed gives the same forecast"))
    book = command("book", tr("Find entries in the PDF of a rulebook. Nothing is stored."), "file", "json")
    book.add_argument("--pack", type=Path, metavar="FILE", help=tr("find its entries, and not the built-in ones"))
    book.add_argument(
        "--edition", type=int, choices=(1, 2), metavar="N", help=tr("the default is the one that finds more")
    )
    roll = command("roll", tr("Roll a pool, or read the faces of real dice."), "json")
    roll.add_argument("--faces", metavar="FACES", help=tr('real dice, such as "1, 7, 9, 10"; the pool may be left out'))
    roll.add_argument("--seed", type=int, metavar="N", help=tr("the same seed gives the same roll"))
    _add_pool_arguments(roll, drama=True)
    _add_pool_arguments(command("odds", tr("Show the chances of a pool, and of one more die."), "json"))
    return parser


class _ForSpreadsheet(Action):
    """An option that makes `import` read a spreadsheet. One whose default is a list may be repeated."""

    def __call__(self, parser: ArgumentParser, namespace: Namespace, value: object, option: str | None = None) -> None:
        earlier = getattr(namespace, self.dest)
        setattr(namespace, self.dest, [*earlier, value] if isinstance(earlier, list) else value)
        namespace.run = "import_sheet"


def _add_spreadsheet_arguments(parser: ArgumentParser) -> None:
    add = partial(parser.add_argument_group(tr("a spreadsheet, read into a pack")).add_argument, action=_ForSpreadsheet)
    add("--sort", metavar="SORT", help=tr("what each row is, such as advantage, nation or weapon"))
    add("--edition", type=int, choices=(1, 2), metavar="N", help=tr("the default is 2, if it has that sort"))
    add("--sheet", metavar="NAME", help=tr("which sheet of a workbook"))
    add("--header-row", type=_row, metavar="N", help=tr("the row that holds the headers; 0 if none does"))
    add(
        "--column", default=[], metavar="HEADER=FIELD", help=tr("such as A=name, Preis=cost or C=skip; may be repeated")
    )
    add("--encoding", metavar="NAME", help=tr("for text that is not Unicode, such as cp1250"))


def _language(text: str) -> str:
    from sea_desktop.storage.languages import installed, nearest

    if code := nearest([text]):
        return code
    raise ArgumentTypeError(tr("“{text}” is not one of {codes}", text=text, codes=either(installed())))


def _row(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(tr("“{text}” is not the number of a row", text=text))
    return int(text)


def _add_pool_arguments(parser: ArgumentParser, *, drama: bool = False) -> None:
    parser.add_argument("pool", nargs="*", metavar="POOL", help=tr("7 (second edition), or 7k4 or 7k4+5 (first)"))
    parser.add_argument(
        "--raises", type=int, metavar="N", help=tr("Raises needed; in the first edition, raises called")
    )
    parser.add_argument("--explode", action=BooleanOptionalAction, help=tr("overrule whether 10s explode"))
    second = parser.add_argument_group(tr("second edition"))
    second.add_argument(
        "--skill", type=int, choices=range(6), metavar="RANK", help=tr("3 rerolls, 4 doubles, 5 explodes")
    )
    second.add_argument("--danger", action="store_true", default=None, help=tr("a Danger Point: sets need 5 more"))
    second.add_argument("--die-bonus", type=int, metavar="N", help=tr("each die counts this much higher"))
    second.add_argument("--automatic-tens", type=int, metavar="N", help=tr("dice of the pool that are 10s unrolled"))
    first = parser.add_argument_group(tr("first edition"))
    first.add_argument("--tn", type=int, metavar="N", help=tr("the Target Number before raises; the default is 15"))
    if drama:
        first.add_argument("--drama", type=int, metavar="N", help=tr("Drama Dice to roll and add"))


def _matching(given: Path) -> list[Path]:
    """Windows leaves wildcards to each program."""
    if not {"*", "?"} & set(str(given)) or os.path.lexists(given):
        return [given]
    pattern = given.relative_to(given.anchor).as_posix().replace("[", "[[]")
    found = (path for path in Path(given.anchor).glob(pattern) if not path.name.startswith("."))
    return sorted(found) or [given]


def _is_a_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def _run(arguments: Namespace) -> int:
    try:
        if "paths" in arguments:
            arguments.paths = [path for given in arguments.paths for path in _matching(given)]
        status = _runner(arguments.run)(arguments)
        if sys.stdout is not None:
            sys.stdout.flush()
    except (FileProblem, DiceError) as problem:
        print(f"sea-desktop: {problem}", file=sys.stderr)
        return 2
    except OSError as error:  # even asking whether a path exists fails if it is too long or forbidden
        if _is_a_closed_pipe(error):  # the reader, such as `head`, has had enough
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 0
        where = error.filename or tr("The output")
        print(f"sea-desktop: {where}: {cause(error)}", file=sys.stderr)
        return 2
    return status


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows would otherwise choke on Polish or Cyrillic in a pipe
            stream.reconfigure(encoding="utf-8", errors="replace")
    parser = _command_parser() if words and words[0] in COMMANDS else _window_parser()
    arguments = parser.parse_args(words)
    if getattr(arguments, "language", ENGLISH) == ENGLISH:
        return _run(arguments)
    from sea_desktop.storage.languages import translations

    with speaking(translations(arguments.language)):
        return _run(arguments)
