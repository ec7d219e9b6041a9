"""Small questions. Dialogs answer through callbacks, so nothing runs inside a nested event loop."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics, QIcon
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QWidget,
)

from sea_desktop.frozen import frozen
from sea_desktop.storage.files import as_text
from sea_desktop.ui import theme
from sea_desktop.ui.dialogs.fitting import FittedDialog
from sea_desktop.ui.generated.message import Ui_Message
from sea_desktop.ui.generated.question import Ui_Question
from sea_desktop.ui.widgets.inputs import calm_inputs, fill
from sea_desktop.words import Text, tr


class Dialog(FittedDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def wire(self, buttons: QDialogButtonBox, verb: str = "") -> None:
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        for button in buttons.buttons():
            button.setIcon(QIcon())
        if verb:
            buttons.button(QDialogButtonBox.StandardButton.Ok).setText(verb)
        defaults = (one for one in self.findChildren(QPushButton) if one.isDefault())
        for button in (*buttons.buttons(), *defaults):  # the default one turns bold only after it has been measured
            bold = QFont(button.font())
            bold.setBold(True)
            wider = QFontMetrics(bold).horizontalAdvance(button.text()) - button.fontMetrics().horizontalAdvance(
                button.text()
            )
            button.setMinimumWidth(button.sizeHint().width() + wider)
        calm_inputs(self)


@frozen
class Ask:
    """One field of a question. The type of its value decides its widget."""

    label: Text
    value: object = ""
    options: Sequence[tuple[object, Text]] = ()
    span: tuple[int, int] = (0, 1000)
    when_empty: str = ""  # makes it a number that may be left out, and says what that means


class Question(Dialog):
    def __init__(self, parent: QWidget, title: str, prompt: str, fields: Sequence[Ask], verb: str) -> None:
        super().__init__(parent)
        self.form = Ui_Question()
        self.form.setupUi(self)
        self.setWindowTitle(title)
        self.form.prompt.setText(prompt)
        self.form.prompt.setVisible(bool(prompt))
        self.inputs: list[QWidget] = []
        self._readers: list[Callable[[], object]] = []
        layout = self.form.fields.layout()
        assert isinstance(layout, QFormLayout)
        for field in fields:
            self.inputs.append(widget := self._input(field))
            widget.setAccessibleName(str(field.label))
            layout.addRow("" if isinstance(widget, QCheckBox) else str(field.label), widget)
        for first, second in pairwise([*self.inputs, *self.form.buttons.buttons()]):
            self.setTabOrder(first, second)
        self.wire(self.form.buttons, verb or tr("OK"))
        if self.inputs:
            self.inputs[0].setFocus(Qt.FocusReason.TabFocusReason)

    def _input(self, field: Ask) -> QWidget:
        if field.options:
            combo = QComboBox(maxVisibleItems=20)
            fill(combo, field.options, field.value)
            self._readers.append(combo.currentData)
            return combo
        if field.when_empty:
            from sea_desktop.ui.widgets.number_box import number_box

            number = number_box(self, str(field.label), field.when_empty)
            self._readers.append(lambda: int(number.text()) if number.text() else None)
            return number
        if isinstance(field.value, bool):
            box = QCheckBox(str(field.label))
            box.setChecked(field.value)
            self._readers.append(box.isChecked)
            return box
        if isinstance(field.value, int):
            spin = QSpinBox(minimum=field.span[0], maximum=field.span[1], value=field.value)
            self._readers.append(spin.value)
            return spin
        line = QLineEdit(str(field.value))
        self._readers.append(lambda: line.text().strip())
        return line

    def answers(self) -> list[object]:
        return [read() for read in self._readers]


def ask(
    parent: QWidget,
    title: str,
    prompt: str,
    fields: Sequence[Ask],
    then: Callable[..., object],
    verb: str = "",
    *,
    careful: bool = False,
    instead: tuple[str, Callable[[], object]] | None = None,
) -> None:
    """Call `then` with each field's answer, unless the user cancels. With no fields it is a confirmation.

    One that would lose work is `careful`: there, Enter cancels, or takes the safer way that is offered `instead`.
    """
    dialog = Question(parent, title, prompt, fields, verb)
    buttons = dialog.form.buttons
    safest = buttons.button(QDialogButtonBox.StandardButton.Cancel)
    if instead:
        safest = buttons.addButton(instead[0], QDialogButtonBox.ButtonRole.RejectRole)
        safest.clicked.connect(lambda: instead[1]())
    if careful:
        safest.setDefault(True)
        safest.setFocus()
    dialog.accepted.connect(lambda: then(*dialog.answers()))
    dialog.open()


class Message(Dialog):
    """Unlike Qt's own message box, it scrolls if it is too long for the screen."""

    def __init__(self, parent: QWidget, title: str, message: str, *, warning: bool) -> None:
        super().__init__(parent)
        self.form = form = Ui_Message()
        form.setupUi(self)
        self.setWindowTitle(title)
        self.setAccessibleDescription(message)
        form.mark.setPixmap(theme.icon("error" if warning else "advice").pixmap(28, 28))
        form.title.setText(title)
        form.message.setText(message)
        self.wire(form.buttons, tr("OK"))

    def text(self) -> str:
        return self.form.message.text()


def tell(parent: QWidget, title: str, message: str, *, warning: bool = True) -> None:
    Message(parent, title, as_text(message), warning=warning).open()
