"""The print dialog's choices reach the paper, and are remembered."""

from PySide6.QtWidgets import QApplication

from tests.printing.reading import page_texts, reader, text_of
from tests.printing.test_choices import colours
from tests.ui.test_homebrew_and_sharing import share


def test_the_choices_are_remembered_but_for_the_secrets(sample, tmp_path):
    sample.open("Odile Fauchard")
    form = sample.print_dialog(sides="Both sides", black=True, gm_notes=True)
    sample.menu(form.sections.menu(), "Reminders of the rules")
    assert "sank the Marigold" in text_of(sample.export(tmp_path / "first.pdf"))
    sample.open("Odile Fauchard")
    pdf = sample.export(tmp_path / "again.pdf")
    assert "/Duplex" in reader(pdf).trailer["/Root"]["/ViewerPreferences"] and not colours(pdf)
    assert [words for words in ("Murder", "sank the Marigold") if words in text_of(pdf)] == []


def test_large_print_and_empty_trackers_change_the_pages(ines, tmp_path):
    pages = page_texts(ines.export(tmp_path / "large.pdf", large=True, fresh=True))
    assert len(pages) > 2 and "Hero Points 1" not in pages[0]


def test_only_a_hero_is_offered_a_deck_and_only_cards_can_be_folded(sample, tmp_path):
    def offered(combo):
        return [combo.itemData(at) for at in range(combo.count())]

    sample.open("Wharf Rats")
    form = sample.print_dialog()
    assert "deck" not in offered(form.style) and "fold" not in offered(form.sides)
    sample.press("Close")
    sample.open("Beatriz Montalvo")
    text = text_of(sample.export(tmp_path / "deck.pdf", style="A Hero’s deck", sides="Fold-over"))
    assert text.count("Riposte") == 1 and "Skills" not in text


def test_a_hero_with_nothing_to_play_is_told_why_there_is_no_deck(user):
    user.new("Hero", "Nobody")
    form = user.print_dialog()
    user.choose(form.style, "A Hero’s deck")
    user.qtbot.waitUntil(lambda: form.message.text().startswith("Only a Hero with"))
    assert not form.save.isEnabled()
    QApplication.activeModalWidget().close()


def test_each_player_is_sent_their_sheet_and_the_story_so_far_for_a_phone(sample, tmp_path):
    (post := tmp_path / "post").mkdir()
    share(sample, "Send to players", post)
    pdf = (post / "beatriz-montalvo.pdf").read_bytes()
    text, opened = text_of(pdf), reader(pdf)
    assert opened.pages[0].mediabox.width < 400 and not opened.attachments
    assert all(words in text for words in ("Riposte", "The story so far", "no salt in the whole town", "Mother Quill"))
    secrets = ("Wharf Rats", "sank the Marigold herself", "Villain ", "Buy up every salt pan", "Liesl’s", "[[")
    assert [words for words in secrets if words in text.partition("The story so far")[2]] == []


def test_a_heros_masthead_is_in_their_nations_colour(sample):
    def shades(name):
        sample.open(name)
        picture = sample.window.editor.form.masthead.grab().toImage()
        return {picture.pixelColor(x, picture.height() // 2).name() for x in range(60)}

    assert "#a8391b" in shades("Beatriz Montalvo") - shades("Liesl Aschenbach")


def test_cards_for_the_opposition_do_not_turn_a_hero_or_their_sides_into_cards(sample, tmp_path):
    sample.export(tmp_path / "hero.pdf", sides="Both sides")
    sample.open("Wharf Rats")
    sample.export(tmp_path / "rats.pdf", style="Cards", sides="Fold-over")
    sample.open("Beatriz Montalvo")
    form = sample.print_dialog()
    assert (form.style.currentText(), form.sides.currentText()) == ("Sheets", "Both sides")
    sample.press("Close")
    sample.open("Salt-pan Pikemen")
    form = sample.print_dialog()
    assert (form.style.currentText(), form.sides.currentText()) == ("Cards", "Fold-over cards")
