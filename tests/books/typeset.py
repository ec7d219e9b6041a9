"""Small two-column books for the tests. Their prose is filler, and says nothing of the game's rules."""

from io import BytesIO
from textwrap import wrap

from pypdf import PdfWriter
from pypdf.constants import UserAccessPermissions
from reportlab.pdfgen.canvas import Canvas

from sea_desktop.storage.library import Book, Passage, library
from sea_desktop.storage.packs import built_in_catalog

BODY, HEADING, CHAPTER = ("Times-Roman", 10), ("Helvetica-Bold", 12), ("Helvetica-Bold", 20)
LEFT, RIGHT, TOP, BOTTOM = 54, 316, 690, 110
MARK = "Zanzibar"  # in every passage, and nowhere in the program
ADVANTAGES = ("Bar Fighter", "Bruiser", "Disarming Smile", "Eagle Eyes", "Fencer", "Linguist", "Sniper", "Survivalist")


def prose(name):
    return (
        f"{MARK} prose about {name} starts here and wanders along the quay, past the nets and the barrels, "
        f"for as long as it takes to fill some lines of a narrow column. So ends {name}."
    )


def plain(canvas, x, y, text):
    canvas.setFont(*HEADING)
    canvas.drawString(x, y, text)


class Typesetter:
    """`draw` sets a heading. The first page bears the number `first_page`."""

    def __init__(self, draw=plain, *, first_page=1, right_first=False):
        self._draw, self._first_page, self._right_first = draw, first_page, right_first
        self._columns, self._y = [[]], TOP

    def _line(self, height, draw, keep=0):
        if self._y - keep < BOTTOM:
            self.new_column()
        self._y -= height
        self._columns[-1].append((self._y, draw))
        return self

    def new_column(self):
        self._columns.append([])
        self._y = TOP
        return self

    def new_page(self):
        self.new_column()
        return self if len(self._columns) % 2 else self.new_column()

    def line(self, text, font=BODY):
        def draw(canvas, x, y):
            canvas.setFont(*font)
            canvas.drawString(x, y, text)

        return self._line(font[1] * 1.25, draw)

    def text(self, text):
        for line in wrap(text, 54):
            self.line(line)
        return self

    def chapter(self, title):
        return self._line(10, lambda *_: None, 90).line(title, CHAPTER)

    def entry(self, heading, text=None):
        self._line(22, lambda canvas, x, y: self._draw(canvas, x, y, heading), 50)
        return self.text(prose(heading) if text is None else text)

    def run_in(self, heading, rest):
        def draw(canvas, x, y):
            line = canvas.beginText(x, y)
            line.setFont("Times-Bold", BODY[1])
            line.textOut(f"{heading}. ")
            line.setFont(*BODY)
            line.textOut(rest)
            canvas.drawText(line)

        return self._line(14, draw)

    def entries(self, names=ADVANTAGES):
        for name in names:
            self.entry(name)
        return self

    def pdf(self):
        canvas = Canvas(saved := BytesIO(), (612, 792), invariant=1)
        for page, at in enumerate(range(0, len(self._columns), 2), self._first_page):
            columns = list(zip((LEFT, RIGHT), self._columns[at : at + 2], strict=False))
            for x, column in reversed(columns) if self._right_first else columns:
                for y, draw in column:
                    draw(canvas, x, y)
            canvas.setFont("Helvetica", 8)
            canvas.drawString(LEFT, 760, "A Book of Filler")
            canvas.drawString(LEFT, 20, "Order 55501, licensed to its buyer")
            canvas.drawString(540, 40, str(page))
            canvas.showPage()
        canvas.save()
        return saved.getvalue()

    def save(self, path):
        path.write_bytes(self.pdf())
        return path


def rulebook(edition=2, *, without=(), first_page=11):
    """Every built-in entry, a chapter for each sort."""
    book, sorts = Typesetter(first_page=first_page), {}
    for entry in built_in_catalog(edition).entries.values():
        if entry.name not in without:
            sorts.setdefault(entry.sort, []).append(entry.name)
    for sort, names in sorts.items():
        book.new_page().chapter(f"Chapter of {sort}").entries(names)
    return book


def locked(pdf, *, password="", may_copy=True):
    writer, every = PdfWriter(clone_from=BytesIO(pdf)), UserAccessPermissions.all()
    allowed = every if may_copy else every & ~UserAccessPermissions.EXTRACT
    writer.encrypt(password, "the publisher's", permissions_flag=allowed, algorithm="AES-128")
    writer.write(saved := BytesIO())
    return saved.getvalue()


def shelve(edition=2, file="", page=3):
    """Put in the library a book that has every built-in entry, accepted, on the page that is printed as 151."""
    entries = built_in_catalog(edition).entries.values()
    passages = [Passage(sort=e.sort, name=e.name, page=page, text=prose(e.name), state="accepted") for e in entries]
    labels = [*[""] * (page - 1), "151"]
    book = Book(
        id=f"ours{edition}", title="Rulebook", file=str(file), edition=edition, labels=labels, passages=passages
    )
    library().put(book)
    return book
