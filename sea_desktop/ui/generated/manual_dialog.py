# Made from forms/manual_dialog.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QMetaObject, QSize, Qt
from PySide6.QtWidgets import QDialogButtonBox, QHBoxLayout, QTextBrowser, QVBoxLayout

from sea_desktop.ui.widgets.rows_view import RowsView

from sea_desktop.words import tr

class Ui_ManualDialog(object):
    def setupUi(self, ManualDialog):
        if not ManualDialog.objectName():
            ManualDialog.setObjectName(u"ManualDialog")
        ManualDialog.resize(1180, 760)
        self.layout_1 = QVBoxLayout(ManualDialog)
        self.layout_1.setSpacing(10)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(16, 16, 16, 16)
        self.layout_2 = QHBoxLayout()
        self.layout_2.setSpacing(8)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.pages = RowsView(ManualDialog)
        self.pages.setObjectName(u"pages")
        self.pages.setMinimumSize(QSize(230, 0))
        self.pages.setMaximumSize(QSize(230, 16777215))

        self.layout_2.addWidget(self.pages)

        self.text = QTextBrowser(ManualDialog)
        self.text.setObjectName(u"text")
        self.text.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.text.setOpenLinks(False)

        self.layout_2.addWidget(self.text)

        self.layout_2.setStretch(1, 1)

        self.layout_1.addLayout(self.layout_2)

        self.buttons = QDialogButtonBox(ManualDialog)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)

        self.layout_1.addWidget(self.buttons)

        self.layout_1.setStretch(0, 1)

        self.retranslateUi(ManualDialog)

        QMetaObject.connectSlotsByName(ManualDialog)
    # setupUi

    def retranslateUi(self, ManualDialog):
        ManualDialog.setWindowTitle(tr(u"Sea Desktop manual"))
#if QT_CONFIG(accessibility)
        self.pages.setAccessibleName(tr(u"Pages"))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.text.setAccessibleName(tr(u"Manual"))
#endif // QT_CONFIG(accessibility)
    # retranslateUi
