"""Telling which old code page some text is in. The bytes do not say, so each reading is judged by its spelling."""

import re
from collections.abc import Sequence
from itertools import islice

from sea_desktop.frozen import frozen
from sea_desktop.words import Phrase

WESTERN = "cp1252"
TITLES = {
    "cp1252": Phrase("Western European (Windows)"),
    "cp1250": Phrase("Central European (Windows)"),
    "cp1251": Phrase("Cyrillic (Windows)"),
    "cp1254": Phrase("Turkish (Windows)"),
    "cp1257": Phrase("Baltic (Windows)"),
    "cp1253": Phrase("Greek (Windows)"),
    "mac_roman": Phrase("Western European (Macintosh)"),
    "cp850": Phrase("Western European (DOS)"),
    "cp852": Phrase("Central European (DOS)"),
    "iso8859_2": Phrase("Central European (ISO)"),
    "cp866": Phrase("Cyrillic (DOS)"),
    "koi8_r": Phrase("Cyrillic (KOI8)"),
    "cp1255": Phrase("Hebrew (Windows)"),
    "cp1256": Phrase("Arabic (Windows)"),
    "cp932": Phrase("Japanese"),
    "gbk": Phrase("Simplified Chinese"),
    "cp950": Phrase("Traditional Chinese"),
    "cp949": Phrase("Korean"),
}
_MOST_WORDS = 3000
_LONGEST_WORD = 60
_ONE_ODD_WORD_IN = 10
_SAMPLES = 3
# Signs that may touch a word. Between letters, most of them are another code page's accents.
_PUNCTUATION = re.compile(
    r"[…‘’•\xa0\xad«»·´×÷€]|(?<!\w)[„“”‚¡¿£§©®±°]|[“”°ºª²©®™](?!\w)|(?<!\w)[–—]|[–—](?![a-z]$)|^[½¼¾³†¢¥µ]$"
)
_VOWEL = "[aeiouyáéíóúýàâäãåæêëîïôöõøùûüœąęěůőűăı]"
_CONSONANT = "[bcdfghjklmnpqrstvwxzç]"


@frozen
class _Spelling:
    alphabets: str  # the letters beyond ASCII of each language; a word keeps to one
    never: tuple[str, ...]  # where such letters do not stand in any of the languages

    def allows(self, word: str) -> bool:
        small = word.lower()
        marked = {letter for letter in small if not letter.isascii()}
        if not any(marked <= set(alphabet) for alphabet in self.alphabets.split()):
            return False
        if not word.isupper() and any(letter.isupper() and not letter.isascii() for letter in word[1:]):
            return False
        return not any(re.search(pattern, small) for pattern in self.never)


# The rules are about the letters that share a byte: è and č, ø and ř, ñ and ń, and so on.
_WESTERN = _Spelling(  # not translated
    "àâçéèêëîïôùûüÿœæ äöüßé áéíóúñü àèéìíòóùú áàâãçéêíóôõúü åæøéóô åäöé áéíóúýðþæöø àçèéíïòóúü",
    (
        f"[aey]è|[^gq]uè|è{_VOWEL}|^è(?!re|ve|$)|è{_CONSONANT}{{1,2}}[aioyáíý]$|è[jk]|èn[aioyáí]",
        "ò[aeiou]|ì[a-zà-ÿ]|ù[a-zà-ÿ]",
        "[aeiouy]æ$|æ[aiou]|[aeiou]ø[aeiouáíéý]|ø[aiuáíéý]|^pøe",
        "[^aeiouáéíóú]ñ|ñ(?![aeiouáéíóú])",
        "ã(?![oes]|$)|[^hlmnç]ã$|õ(?!e)|œ(?![uidn])|^ð|.þ|[^aeiou]ï|^ï|ê[dk]|..[^dr]û$",
        "[à-ÿ]{4}|^[à-ÿ]{2,3}$|^[^àáåèéíóôø]$",
    ),
)
_CENTRAL = _Spelling(
    "ąćęłńóśźż áčďéěíňóřšťúůýž áäčďéíĺľňóôŕšťúýž áéíóöőúüű ăâîşţ čćđšž äöüß çéëâîô",
    (
        f"(?<!{_VOWEL})(?<![rlnšz])(?<!^)č(?!{_VOWEL})|č[dfgqrsxz]|čc(?!e)|^..čce|[rln]č(?!{_VOWEL}|[kn]{_VOWEL})|[^o]ičme|^čv",
        f"(?<![bdfmnptv])ě|(?<!{_VOWEL})(?<![śź])(?<!^)ć(?!{_VOWEL})|^ć[^aeiuwm]|(?<!{_VOWEL})ń|ń{_VOWEL}",
        f"(?<!{_VOWEL})ř(?!{_VOWEL}|ní)|ř[dfghjlprsvy]|(?<!{_VOWEL})[ňď](?!{_VOWEL})|uň$|ď[eicdfglmnqrsv]",
        "[aeiouy]ů|[aeouy][ąę]|^[ąęůě]|[ąę][mnrvaeiou]|ęte|ă[oe]|őe|ś[uia]|đ$",
        f"{_VOWEL}[ŕĺ]|[ŕĺ]({_VOWEL}|$)|^[ŕĺ]|[jmnr]ŕ|[^dhkpstb]ĺ|ĺ[^bcčžkňpt]",
        "[^a-z]{6}|^[^áéíóú]$",
    ),
)
_CYRILLIC = _Spelling(
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюя абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
    ("[a-z]|^[ъыь]|^[^аеёиоуыэюяєіїъ]{4,}$|[аеиоуыэюя][ьы]",),
)
_TURKISH = _Spelling("âçğıîöşûü\u0307", (f"(?<!{_VOWEL})ğ|oğ$|[qwx]|[aeiou]ı|[^a-z]{{6}}|^.$",))
_SPELLINGS = {"cp1252": _WESTERN, "cp1250": _CENTRAL, "iso8859_2": _CENTRAL, "cp1251": _CYRILLIC, "cp1254": _TURKISH}


@frozen
class Reading:
    encoding: str
    sample: str  # a few of the words that differ from one code page to another
    odd_words: int


def _words(data: bytes) -> list[bytes]:
    runs = re.finditer(rb"[A-Za-z\x80-\xff]+", re.sub(rb"\\[nrt]", b" ", data))
    distinct = dict.fromkeys(run[0][:_LONGEST_WORD] for run in runs if not run[0].isascii())
    return list(islice(distinct, _MOST_WORDS))


def _is_odd(word: str, encoding: str) -> bool:
    spellings = [_SPELLINGS[encoding]] if encoding in _SPELLINGS else _SPELLINGS.values()
    parts = [part for part in _PUNCTUATION.split(word) if not part.isascii()]
    return not all(any(spelling.allows(part) for spelling in spellings) for part in parts)


def readings(data: bytes) -> list[Reading]:
    """Each code page that the bytes can be in, the likeliest first."""
    words, found = _words(data), []
    for encoding in TITLES:
        try:
            data.decode(encoding)
        except UnicodeDecodeError:
            continue
        texts = [word.decode(encoding, errors="replace") for word in words]
        sample = ", ".join(text[:20] for text in texts[:_SAMPLES])
        found.append(Reading(encoding, sample, sum(_is_odd(text, encoding) for text in texts)))
    return sorted(found, key=lambda reading: reading.odd_words)


def certain(data: bytes, found: list[Reading]) -> str:
    """The usual code page that makes words of the text when no other does so as well. It is empty if there is none."""
    words = _words(data)
    usual = [reading for reading in found if reading.encoding in _SPELLINGS]
    if not re.search(rb"[\xc0-\xff]{2}", data):  # a lone “à” or “è” among Latin words is no Cyrillic word
        usual = [reading for reading in usual if _SPELLINGS[reading.encoding] is not _CYRILLIC]
    if not usual or usual[0].odd_words > len(words) // _ONE_ODD_WORD_IN:
        return ""
    texts = {data.decode(reading.encoding) for reading in usual if reading.odd_words == usual[0].odd_words}
    return usual[0].encoding if len(texts) == 1 else ""


def may_be_western(data: bytes, found: Sequence[Reading]) -> bool:
    if not any(reading.encoding == WESTERN and reading.odd_words == found[0].odd_words for reading in found):
        return False
    text = data.decode(WESTERN)
    letters_only = all(sign.isalpha() or sign.isascii() for sign in _PUNCTUATION.sub("", text))
    return letters_only and not re.search("[À-ÿ]{4}|[ÂÃ][\x80-\xbf]", text)  # another script, or UTF-8
