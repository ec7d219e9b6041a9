# Made from forms/ranks_page.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QMetaObject, Qt
from PySide6.QtWidgets import QLabel, QSizePolicy, QSpacerItem, QVBoxLayout

from sea_desktop.ui.widgets.listing import Listing

class Ui_RanksPage(object):
    def setupUi(self, RanksPage):
        if not RanksPage.objectName():
            RanksPage.setObjectName(u"RanksPage")
        self.layout_1 = QVBoxLayout(RanksPage)
        self.layout_1.setSpacing(6)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(20, 14, 20, 14)
        self.ranks = Listing(RanksPage)
        self.ranks.setObjectName(u"ranks")

        self.layout_1.addWidget(self.ranks)

        self.legend = QLabel(RanksPage)
        self.legend.setObjectName(u"legend")
        self.legend.setTextFormat(Qt.TextFormat.PlainText)
        self.legend.setProperty(u"role", u"quiet")
        self.legend.setWordWrap(True)

        self.layout_1.addWidget(self.legend)

        self.hint = QLabel(RanksPage)
        self.hint.setObjectName(u"hint")
        self.hint.setTextFormat(Qt.TextFormat.PlainText)
        self.hint.setProperty(u"role", u"hint")
        self.hint.setWordWrap(True)

        self.layout_1.addWidget(self.hint)

        self.space_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_1.addItem(self.space_1)

        self.layout_1.setStretch(3, 1)

        self.retranslateUi(RanksPage)

        QMetaObject.connectSlotsByName(RanksPage)
    # setupUi

    def retranslateUi(self, RanksPage):
        pass
    # retranslateUi
