"""Drawing and editing the cells of a RowsModel."""

from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter, QShowEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from sea_desktop.ui import theme
from sea_desktop.ui.widgets import cell_painting
from sea_desktop.ui.widgets.inputs import MOST_LETTERS
from sea_desktop.ui.widgets.rows import Cell, Index, RowsModel


def _is_escape(event: QEvent) -> bool:
    return event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape


def _chosen(combo: QComboBox) -> object:
    """The value of the option that was picked or typed, or else the words themselves."""
    at, words = combo.currentIndex(), combo.currentText()
    if at < 0 or combo.itemText(at) != words:
        at = combo.findText(words)
    return combo.itemData(at) if at >= 0 else words


class _CellLine(QLineEdit):
    """Qt would select all of a cell's text, and the next key would replace it."""

    def __init__(self, parent: QWidget, cell: Cell) -> None:
        super().__init__(parent, maxLength=MOST_LETTERS, placeholderText=cell.placeholder)
        self.setText(str(cell.value))
        self._first = self.text()
        self._retyped = cell.retyped

    def showEvent(self, event: QShowEvent) -> None:
        if not self._retyped:
            self.end(False)

    def take_back(self) -> None:
        if self.text() != self._first:
            self.setText(self._first)
            self.setModified(True)


class CellDelegate(QStyledItemDelegate):
    def __init__(self, model: RowsModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._model = model
        self.show_selection = False

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        from PySide6.QtWidgets import QStyle  # its many enums are slow to make, so the start does without

        rect, state, cell = option.rect, option.state, self._model.cell(index)
        painter.save()
        painter.setClipRect(rect)
        if state & QStyle.StateFlag.State_Selected:  # covers Qt's own highlight, on which our inks cannot be read
            painter.fillRect(rect, theme.colour("selected" if self.show_selection else "base"))
        if index.row():
            painter.fillRect(rect.left(), rect.top(), rect.width(), 1, theme.colour("window"))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        focused = state & QStyle.StateFlag.State_HasFocus  # the arrows move it too, so it shows without a Tab
        if focused or (state & QStyle.StateFlag.State_MouseOver and (cell.change or cell.press)):
            painter.setPen(theme.colour("accent" if focused else "line"))
            painter.drawRoundedRect(QRectF(rect).adjusted(1.5, 1.5, -1.5, -1.5), 3, 3)
        cell_painting.paint(painter, rect, cell)
        painter.restore()

    def editorEvent(self, event: QEvent, model: QAbstractItemModel, option: QStyleOptionViewItem, index: Index) -> bool:
        """The view works the ticks. Qt would take the clicks and keys for a check box of its own."""
        return False

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        cell = self._model.cell(index)
        if cell.number is not None:
            return QSpinBox(parent, minimum=cell.span[0], maximum=cell.span[1], value=cell.number)
        if cell.options:
            combo = QComboBox(parent, editable=not cell.closed, maxVisibleItems=20)
            for value, title in cell.options:
                combo.addItem(title, value)
            combo.setCurrentIndex(combo.findData(cell.value))
            if combo.currentIndex() < 0:
                combo.setEditText(str(cell.value))
            combo.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
            # Later, because Enter makes Qt itself commit and close the editor.
            combo.activated.connect(lambda: QTimer.singleShot(0, combo, lambda: self._finish(combo)))
            QTimer.singleShot(0, combo, combo.showPopup)
            return combo
        line = _CellLine(parent, cell)
        # Each key is an edit, so that typing is saved and the preview follows it.
        line.textEdited.connect(lambda: self.commitData.emit(line))
        return line

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        if isinstance(editor, _CellLine) and _is_escape(event):  # each key was an edit, so cancelling is one too
            editor.take_back()
            self.commitData.emit(editor)
        return super().eventFilter(editor, event)

    def _finish(self, editor: QWidget) -> None:
        if editor.isVisible():
            self.commitData.emit(editor)
        if editor.isVisible():  # the edit may have removed its row
            self.closeEditor.emit(editor)

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """The editor got its value when it was made. What is being typed must not be rewritten."""

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QSpinBox):
            editor.interpretText()
            model.setData(index, editor.value())
        elif isinstance(editor, QComboBox) and (editor.isEditable() or editor.currentIndex() >= 0):
            model.setData(index, _chosen(editor))
        elif isinstance(editor, QLineEdit) and editor.isModified():
            editor.setModified(False)
            model.setData(index, editor.text())

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        editor.setGeometry(option.rect)
