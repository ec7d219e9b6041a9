# Made from forms/board_page.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QMetaObject, Qt
from PySide6.QtWidgets import QLabel, QSizePolicy, QSpacerItem, QVBoxLayout

from sea_desktop.ui.canvas.canvas import Canvas
from sea_desktop.ui.widgets.listing import Listing

class Ui_BoardPage(object):
    def setupUi(self, BoardPage):
        if not BoardPage.objectName():
            BoardPage.setObjectName(u"BoardPage")
        self.layout_1 = QVBoxLayout(BoardPage)
        self.layout_1.setSpacing(10)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(20, 14, 20, 14)
        self.listing = Listing(BoardPage)
        self.listing.setObjectName(u"listing")

        self.layout_1.addWidget(self.listing)

        self.hint = QLabel(BoardPage)
        self.hint.setObjectName(u"hint")
        self.hint.setTextFormat(Qt.TextFormat.PlainText)
        self.hint.setProperty(u"role", u"hint")
        self.hint.setWordWrap(True)

        self.layout_1.addWidget(self.hint)

        self.schemes = Canvas(BoardPage)
        self.schemes.setObjectName(u"schemes")

        self.layout_1.addWidget(self.schemes)

        self.space_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_1.addItem(self.space_1)

        self.layout_1.setStretch(3, 1)

        self.retranslateUi(BoardPage)

        QMetaObject.connectSlotsByName(BoardPage)
    # setupUi

    def retranslateUi(self, BoardPage):
        pass
    # retranslateUi
