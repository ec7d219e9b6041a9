"""HTML to text and back. Nothing that a page points to is ever loaded."""

import re
from html import escape, unescape

_HIDDEN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1\s*>|\Z)", re.I | re.S)
_TAG = re.compile(r"""<(/?)([a-z][a-z0-9]*)(?=[\s/>])(?:"[^"<]*"|'[^'<]*'|[^<>"'])*>""", re.I)
_LINK = re.compile(r"@[A-Za-z]+\[([^\[\]]*)\](?:\{([^{}]*)\})?")
_ROLL = re.compile(r"\[\[(?:/[a-z]+ )?([^\[\]]*)\]\](?:\{([^{}]*)\})?")
_LONG_NUMBER = re.compile(r"&#\d{9,};?")
_PARAGRAPHS = {"p", "div", "blockquote", "pre", "table", "ul", "ol", "hr", "section", *(f"h{n}" for n in range(1, 7))}
_LINE, _PARAGRAPH = "\x01", "\x02"


def _break(tag: re.Match[str]) -> str:
    name = tag[2].lower()
    if name in _PARAGRAPHS:
        return _PARAGRAPH
    if name in ("td", "th"):
        return " "
    return "\n" if name == "br" else _LINE if name in ("li", "tr", "dt", "dd") else ""


def as_text(html: str) -> str:
    text = _HIDDEN.sub("", html)
    if _TAG.search(text):  # a field with no tags was typed as plain text, and its line ends count
        text = _TAG.sub(_break, text.replace("\n", " "))
    for pattern in (_LINK, _ROLL):
        text = pattern.sub(lambda found: found[2] or found[1], text)
    text = re.sub(
        r"[\x01\x02][\x01\x02\s]*", lambda run: "\n\n" if _PARAGRAPH in run[0] else "\n", text.replace("\xa0", " ")
    )
    lines = (" ".join(line.split()) for line in unescape(_LONG_NUMBER.sub("", text)).split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def inline(text: str) -> str:
    # As entities, these two are not taken for a link or a roll when the file is read again.
    return escape(text).replace("@", "&#64;").replace("[", "&#91;").replace("\n", "<br>")


def as_html(text: str) -> str:
    return "".join(f"<p>{inline(part.strip())}</p>" for part in text.split("\n\n") if part.strip())
