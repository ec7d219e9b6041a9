# Made from forms/books_dialog.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QMetaObject, Qt
from PySide6.QtWidgets import QDialogButtonBox, QHBoxLayout, QLabel, QProgressBar, QPushButton, QVBoxLayout

from sea_desktop.ui.widgets.rows_view import RowsView

from sea_desktop.words import tr

class Ui_BooksDialog(object):
    def setupUi(self, BooksDialog):
        if not BooksDialog.objectName():
            BooksDialog.setObjectName(u"BooksDialog")
        BooksDialog.resize(760, 440)
        self.layout_1 = QVBoxLayout(BooksDialog)
        self.layout_1.setSpacing(10)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(16, 16, 16, 16)
        self.hint = QLabel(BooksDialog)
        self.hint.setObjectName(u"hint")
        self.hint.setTextFormat(Qt.TextFormat.PlainText)
        self.hint.setProperty(u"role", u"hint")
        self.hint.setWordWrap(True)

        self.layout_1.addWidget(self.hint)

        self.table = RowsView(BooksDialog)
        self.table.setObjectName(u"table")

        self.layout_1.addWidget(self.table)

        self.empty = QLabel(BooksDialog)
        self.empty.setObjectName(u"empty")
        self.empty.setTextFormat(Qt.TextFormat.PlainText)
        self.empty.setProperty(u"role", u"empty")
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout_1.addWidget(self.empty)

        self.status = QLabel(BooksDialog)
        self.status.setObjectName(u"status")
        self.status.setTextFormat(Qt.TextFormat.PlainText)
        self.status.setWordWrap(True)

        self.layout_1.addWidget(self.status)

        self.layout_2 = QHBoxLayout()
        self.layout_2.setSpacing(8)
        self.layout_2.setObjectName(u"layout_2")
        self.progress = QProgressBar(BooksDialog)
        self.progress.setObjectName(u"progress")

        self.layout_2.addWidget(self.progress)

        self.cancel = QPushButton(BooksDialog)
        self.cancel.setObjectName(u"cancel")
        self.cancel.setAutoDefault(False)

        self.layout_2.addWidget(self.cancel)


        self.layout_1.addLayout(self.layout_2)

        self.layout_3 = QHBoxLayout()
        self.layout_3.setSpacing(8)
        self.layout_3.setObjectName(u"layout_3")
        self.add = QPushButton(BooksDialog)
        self.add.setObjectName(u"add")
        self.add.setAutoDefault(True)

        self.layout_3.addWidget(self.add)

        self.buttons = QDialogButtonBox(BooksDialog)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)

        self.layout_3.addWidget(self.buttons)


        self.layout_1.addLayout(self.layout_3)

        self.layout_1.setStretch(1, 1)
        self.layout_1.setStretch(2, 1)

        self.retranslateUi(BooksDialog)

        self.add.setDefault(True)


        QMetaObject.connectSlotsByName(BooksDialog)
    # setupUi

    def retranslateUi(self, BooksDialog):
        BooksDialog.setWindowTitle(tr(u"My books"))
        self.hint.setText(tr(u"Add the PDF of a rulebook that you own. Each entry then shows the book\u2019s own words and page while you choose and play. The text stays on this computer, and is in nothing that you share."))
#if QT_CONFIG(accessibility)
        self.table.setAccessibleName(tr(u"Books"))
#endif // QT_CONFIG(accessibility)
        self.empty.setText(tr(u"You have added no book yet."))
#if QT_CONFIG(accessibility)
        self.progress.setAccessibleName(tr(u"Pages read"))
#endif // QT_CONFIG(accessibility)
        self.cancel.setText(tr(u"Cancel"))
        self.add.setText(tr(u"&Add a PDF\u2026"))
    # retranslateUi
