# Made from forms/entries_page.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QMetaObject
from PySide6.QtWidgets import QVBoxLayout

from sea_desktop.ui.widgets.listing import Listing
from sea_desktop.ui.widgets.picker import Picker

class Ui_EntriesPage(object):
    def setupUi(self, EntriesPage):
        if not EntriesPage.objectName():
            EntriesPage.setObjectName(u"EntriesPage")
        self.layout_1 = QVBoxLayout(EntriesPage)
        self.layout_1.setSpacing(10)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(20, 14, 20, 14)
        self.taken = Listing(EntriesPage)
        self.taken.setObjectName(u"taken")

        self.layout_1.addWidget(self.taken)

        self.picker = Picker(EntriesPage)
        self.picker.setObjectName(u"picker")

        self.layout_1.addWidget(self.picker)

        self.layout_1.setStretch(0, 1)
        self.layout_1.setStretch(1, 1)

        self.retranslateUi(EntriesPage)

        QMetaObject.connectSlotsByName(EntriesPage)
    # setupUi

    def retranslateUi(self, EntriesPage):
        pass
    # retranslateUi
