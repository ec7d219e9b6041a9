# Made from forms/sending_dialog.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QMetaObject, Qt
from PySide6.QtWidgets import QDialogButtonBox, QLabel, QVBoxLayout

from sea_desktop.ui.widgets.rows_view import RowsView

from sea_desktop.words import tr

class Ui_SendingDialog(object):
    def setupUi(self, SendingDialog):
        if not SendingDialog.objectName():
            SendingDialog.setObjectName(u"SendingDialog")
        SendingDialog.resize(640, 520)
        self.layout_1 = QVBoxLayout(SendingDialog)
        self.layout_1.setSpacing(10)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(16, 16, 16, 16)
        self.hint = QLabel(SendingDialog)
        self.hint.setObjectName(u"hint")
        self.hint.setTextFormat(Qt.TextFormat.PlainText)
        self.hint.setProperty(u"role", u"hint")
        self.hint.setWordWrap(True)

        self.layout_1.addWidget(self.hint)

        self.table = RowsView(SendingDialog)
        self.table.setObjectName(u"table")

        self.layout_1.addWidget(self.table)

        self.empty = QLabel(SendingDialog)
        self.empty.setObjectName(u"empty")
        self.empty.setTextFormat(Qt.TextFormat.PlainText)
        self.empty.setProperty(u"role", u"empty")

        self.layout_1.addWidget(self.empty)

        self.buttons = QDialogButtonBox(SendingDialog)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.layout_1.addWidget(self.buttons)

        self.layout_1.setStretch(1, 1)

        self.retranslateUi(SendingDialog)

        QMetaObject.connectSlotsByName(SendingDialog)
    # setupUi

    def retranslateUi(self, SendingDialog):
        SendingDialog.setWindowTitle(tr(u"Send to players"))
        self.hint.setText(tr(u"Each player gets a file for this program and a PDF, with their own Hero, and with what is ticked here and is of their Hero\u2019s edition. Statistics and the Game Master\u2019s notes never go."))
#if QT_CONFIG(accessibility)
        self.table.setAccessibleName(tr(u"What is sent"))
#endif // QT_CONFIG(accessibility)
        self.empty.setText(tr(u"There is nothing to send but the Heroes."))
    # retranslateUi
