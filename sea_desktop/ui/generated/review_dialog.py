# Made from forms/review_dialog.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QMetaObject, Qt
from PySide6.QtWidgets import QComboBox, QDialogButtonBox, QHBoxLayout, QLabel, QLineEdit, QPlainTextEdit, QPushButton, QVBoxLayout

from sea_desktop.ui.books.book_view import BookView
from sea_desktop.ui.books.heading_box import HeadingBox
from sea_desktop.ui.widgets.rows_view import RowsView

from sea_desktop.words import tr

class Ui_ReviewDialog(object):
    def setupUi(self, ReviewDialog):
        if not ReviewDialog.objectName():
            ReviewDialog.setObjectName(u"ReviewDialog")
        ReviewDialog.resize(1280, 700)
        self.layout_1 = QVBoxLayout(ReviewDialog)
        self.layout_1.setSpacing(12)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(16, 16, 16, 16)
        self.layout_2 = QHBoxLayout()
        self.layout_2.setSpacing(14)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_3 = QVBoxLayout()
        self.layout_3.setSpacing(8)
        self.layout_3.setObjectName(u"layout_3")
        self.search = QLineEdit(ReviewDialog)
        self.search.setObjectName(u"search")
        self.search.setClearButtonEnabled(True)

        self.layout_3.addWidget(self.search)

        self.which = QComboBox(ReviewDialog)
        self.which.setObjectName(u"which")

        self.layout_3.addWidget(self.which)

        self.table = RowsView(ReviewDialog)
        self.table.setObjectName(u"table")

        self.layout_3.addWidget(self.table)


        self.layout_2.addLayout(self.layout_3)

        self.layout_4 = QVBoxLayout()
        self.layout_4.setSpacing(8)
        self.layout_4.setObjectName(u"layout_4")
        self.name = QLabel(ReviewDialog)
        self.name.setObjectName(u"name")
        self.name.setTextFormat(Qt.TextFormat.PlainText)
        self.name.setProperty(u"role", u"heading")
        self.name.setWordWrap(True)

        self.layout_4.addWidget(self.name)

        self.hint = QLabel(ReviewDialog)
        self.hint.setObjectName(u"hint")
        self.hint.setTextFormat(Qt.TextFormat.PlainText)
        self.hint.setProperty(u"role", u"hint")
        self.hint.setWordWrap(True)

        self.layout_4.addWidget(self.hint)

        self.text = QPlainTextEdit(ReviewDialog)
        self.text.setObjectName(u"text")
        self.text.setTabChangesFocus(True)

        self.layout_4.addWidget(self.text)

        self.layout_5 = QHBoxLayout()
        self.layout_5.setSpacing(8)
        self.layout_5.setObjectName(u"layout_5")
        self.accept = QPushButton(ReviewDialog)
        self.accept.setObjectName(u"accept")
        self.accept.setAutoDefault(True)

        self.layout_5.addWidget(self.accept)

        self.keep = QPushButton(ReviewDialog)
        self.keep.setObjectName(u"keep")
        self.keep.setAutoDefault(False)

        self.layout_5.addWidget(self.keep)

        self.decline = QPushButton(ReviewDialog)
        self.decline.setObjectName(u"decline")
        self.decline.setAutoDefault(False)

        self.layout_5.addWidget(self.decline)


        self.layout_4.addLayout(self.layout_5)

        self.heading_label = QLabel(ReviewDialog)
        self.heading_label.setObjectName(u"heading_label")
        self.heading_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_4.addWidget(self.heading_label)

        self.heading = HeadingBox(ReviewDialog)
        self.heading.setObjectName(u"heading")

        self.layout_4.addWidget(self.heading)

        self.by_hand = QPushButton(ReviewDialog)
        self.by_hand.setObjectName(u"by_hand")
        self.by_hand.setAutoDefault(False)

        self.layout_4.addWidget(self.by_hand)

        self.layout_4.setStretch(2, 1)

        self.layout_2.addLayout(self.layout_4)

        self.book = BookView(ReviewDialog)
        self.book.setObjectName(u"book")

        self.layout_2.addWidget(self.book)

        self.layout_2.setStretch(0, 22)
        self.layout_2.setStretch(1, 33)
        self.layout_2.setStretch(2, 45)

        self.layout_1.addLayout(self.layout_2)

        self.layout_6 = QHBoxLayout()
        self.layout_6.setSpacing(8)
        self.layout_6.setObjectName(u"layout_6")
        self.accept_all = QPushButton(ReviewDialog)
        self.accept_all.setObjectName(u"accept_all")
        self.accept_all.setAutoDefault(False)

        self.layout_6.addWidget(self.accept_all)

        self.status = QLabel(ReviewDialog)
        self.status.setObjectName(u"status")
        self.status.setTextFormat(Qt.TextFormat.PlainText)
        self.status.setProperty(u"role", u"hint")
        self.status.setWordWrap(True)

        self.layout_6.addWidget(self.status)

        self.buttons = QDialogButtonBox(ReviewDialog)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)

        self.layout_6.addWidget(self.buttons)

        self.layout_6.setStretch(1, 1)

        self.layout_1.addLayout(self.layout_6)

        self.layout_1.setStretch(0, 1)
#if QT_CONFIG(shortcut)
        self.heading_label.setBuddy(self.heading)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(ReviewDialog)

        self.accept.setDefault(True)


        QMetaObject.connectSlotsByName(ReviewDialog)
    # setupUi

    def retranslateUi(self, ReviewDialog):
        self.search.setPlaceholderText(tr(u"Search the entries"))
#if QT_CONFIG(accessibility)
        self.search.setAccessibleName(tr(u"Search the entries"))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.which.setAccessibleName(tr(u"Which entries"))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.table.setAccessibleName(tr(u"Entries"))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.text.setAccessibleName(tr(u"Its passage"))
#endif // QT_CONFIG(accessibility)
        self.accept.setText(tr(u"&Accept"))
        self.keep.setText(tr(u"&Keep only what is selected"))
        self.decline.setText(tr(u"&Wrong"))
        self.heading_label.setText(tr(u"&Printed in the book as"))
        self.by_hand.setText(tr(u"&Use the page in view"))
        self.accept_all.setText(tr(u"Accept all"))
        pass
    # retranslateUi
