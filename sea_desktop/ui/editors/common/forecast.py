"""The pane beside an encounter's cast that says how the fight is likely to go."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from sea_desktop.rules.shared.encounter import EncounterSheet
from sea_desktop.rules.table.forecast import Forecast, HeroFate, NoForecast, Pitch, fight_of, tactics
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Around, Beside, Card, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.shapes import Icon, Meter
from sea_desktop.ui.canvas.text import Run, Words, heading, quiet
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.editors.subject import Subject
from sea_desktop.ui.forecast_worker import ForecastWorker
from sea_desktop.ui.generated.glance_pane import Ui_GlancePane
from sea_desktop.ui.theme import Ink
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.words import decimal, tr

_PAUSE_MS = 40  # so that an edit is painted before the fight is set up
_INKS: dict[Pitch, Ink] = {
    Pitch.EASY: "done",
    Pitch.FAIR: "done",
    Pitch.HARD: "todo",
    Pitch.DEADLY: "error",
    Pitch.HOPELESS: "error",
    Pitch.ENDLESS: "advice",
}


def _verdict(pitch: Pitch, *, stale: bool) -> Node:
    word = Words(pitch.title, face="title", ink="quiet" if stale else _INKS[pitch])
    return Card(Around(Stack(word, quiet(pitch.meaning), gap=2), least_height=scaled(62)))


def _figure(title: str, value: str, margin: str, ink: Ink) -> Node:
    return Beside(Grow(Words(title, ink=ink)), Words(Run(value, ink, strong=True), Run(f" {margin}", "quiet")))


def _fate(fate: HeroFate, ink: Ink) -> Node:
    chance, mean = f"{fate.falls:.0%}", decimal(fate.dramatic_wounds)
    falls = tr("falls {chance}", chance=chance)
    wounds = tr("Dramatic Wounds: {mean} of {most}", mean=mean, most=fate.can_bear)
    return Stack(
        Beside(Grow(Words(Run(fate.name, strong=True), ink=ink, one_line=True)), Words(falls, ink=ink)),
        Meter(fate.dramatic_wounds / fate.can_bear, "wound" if ink == "text" else ink),
        quiet(wounds),
        gap=2,
    )


def _results(forecast: Forecast, *, stale: bool) -> Node:
    ink: Ink = "quiet" if stale else "text"
    return Stack(
        _verdict(forecast.pitch, stale=stale),
        Stack(*(_figure(*figure, ink) for figure in forecast.figures()), gap=4),
        quiet(forecast.basis()),
        Stack(heading(tr("The Heroes")), *(_fate(fate, ink) for fate in forecast.heroes), gap=7),
        gap=10,
    )


class ForecastPane(QWidget):
    def __init__(self, page: QWidget, subject: Subject) -> None:
        super().__init__(page)
        self.form = Ui_GlancePane()
        self.form.setupUi(self)
        self._subject = subject
        self._followed: object = None
        self._id = ""
        self.forecast: Forecast | None = None
        self._stale = self._tactics_shown = False
        self._excuse = ""  # why there is no forecast
        self._worker = ForecastWorker(self, self._arrived, self._failed)
        self._pause = QTimer(self, interval=_PAUSE_MS, singleShot=True)
        self._pause.timeout.connect(self._begin)

    def follow(self, sheet: EncounterSheet) -> None:
        """Forecast afresh if the fight has changed. Meanwhile the last one stays, greyed, so that nothing jumps."""
        fighters = [(one.document, one.verdict.entries) for one in (*sheet.party, *sheet.cast_sheets())]
        followed = sheet.document, fighters, self._subject.workspace.campaign.settings.house_rules
        if followed != self._followed:
            if sheet.document.id != self._id:
                self.forecast, self._excuse = None, ""
            self._followed, self._id, self._stale = followed, sheet.document.id, True
            self._pause.start()
        self._show()

    def _begin(self) -> None:
        sheet = self._subject.sheet
        try:
            if isinstance(sheet, EncounterSheet):
                self._worker.play(fight_of(sheet, self._subject.workspace.campaign.context()))
                self._excuse = ""
        except NoForecast as reason:
            self._worker.play(None)
            self.forecast, self._excuse, self._stale = None, str(reason), False
        self._show()

    def _arrived(self, forecast: Forecast) -> None:
        if not self._pause.isActive():  # or it is of the fight before the last edit
            self.forecast, self._stale = forecast, False
            self._show()

    def _failed(self, why: str) -> None:
        sorry = tr("The forecast could not be worked out. It is tried again at the next change.")
        self.forecast, self._excuse, self._stale = None, f"{sorry} {why}".strip(), False
        self._show()

    def _toggle_tactics(self) -> None:
        self._tactics_shown = not self._tactics_shown
        self._show()

    def _tactics(self) -> Node:
        shown = self._tactics_shown
        title = tr("Hide how they fight") if shown else tr("Show how they fight")
        face = Beside(Icon("up" if shown else "down", "accent", 14), Words(title, ink="accent"))
        toggle = Button(face, self._toggle_tactics, "link", key="tactics", align="start")
        lines = tactics(self._subject.document.edition) if shown else ()
        return Stack(toggle, *map(Words, lines), gap=7)

    def _show(self) -> None:
        forecast = self.forecast
        state = tr("Working…") if self._stale else tr("Refining…") if forecast and not forecast.final else ""
        head = Beside(Words(tr("Forecast"), face="title"), Grow(quiet(state, align="end", one_line=True)))
        if forecast:
            tree = Stack(head, _results(forecast, stale=self._stale), self._tactics(), gap=10)
        else:
            tree = Stack(head, quiet(self._excuse) if self._excuse else None, gap=10)
        self.form.canvas.show_tree(tree)


class ForecastedPage(Page[EncounterSheet]):
    def __init__(self, subject: Subject) -> None:
        super().__init__(subject)
        self.pane = ForecastPane(self, subject)

    def side(self) -> QWidget:
        return self.pane

    def side_summary(self) -> str:
        return tr("Forecast")

    def refresh(self) -> None:
        super().refresh()
        self.pane.follow(self.sheet)
