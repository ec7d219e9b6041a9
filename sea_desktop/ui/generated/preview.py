# Made from forms/preview.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QMetaObject, Qt
from PySide6.QtWidgets import QLabel, QVBoxLayout

from sea_desktop.ui.widgets.pdf_view import PdfView

class Ui_Preview(object):
    def setupUi(self, Preview):
        if not Preview.objectName():
            Preview.setObjectName(u"Preview")
        self.layout_1 = QVBoxLayout(Preview)
        self.layout_1.setSpacing(0)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(0, 0, 0, 0)
        self.view = PdfView(Preview)
        self.view.setObjectName(u"view")

        self.layout_1.addWidget(self.view)

        self.message = QLabel(Preview)
        self.message.setObjectName(u"message")
        self.message.setTextFormat(Qt.TextFormat.PlainText)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setMargin(6)
        self.message.setProperty(u"role", u"hint")
        self.message.setWordWrap(True)

        self.layout_1.addWidget(self.message)

        self.layout_1.setStretch(0, 1)

        self.retranslateUi(Preview)

        QMetaObject.connectSlotsByName(Preview)
    # setupUi

    def retranslateUi(self, Preview):
        pass
    # retranslateUi
