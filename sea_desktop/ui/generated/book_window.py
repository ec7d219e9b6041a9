# Made from forms/book_window.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QMetaObject
from PySide6.QtWidgets import QDialogButtonBox, QVBoxLayout

from sea_desktop.ui.books.book_view import BookView

class Ui_BookWindow(object):
    def setupUi(self, BookWindow):
        if not BookWindow.objectName():
            BookWindow.setObjectName(u"BookWindow")
        BookWindow.resize(860, 720)
        self.layout_1 = QVBoxLayout(BookWindow)
        self.layout_1.setSpacing(8)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(16, 16, 16, 16)
        self.book = BookView(BookWindow)
        self.book.setObjectName(u"book")

        self.layout_1.addWidget(self.book)

        self.buttons = QDialogButtonBox(BookWindow)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)

        self.layout_1.addWidget(self.buttons)

        self.layout_1.setStretch(0, 1)

        self.retranslateUi(BookWindow)

        QMetaObject.connectSlotsByName(BookWindow)
    # setupUi

    def retranslateUi(self, BookWindow):
        pass
    # retranslateUi
