# Made from forms/notice.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QMetaObject, Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QWidget

class Ui_Notice(object):
    def setupUi(self, Notice):
        if not Notice.objectName():
            Notice.setObjectName(u"Notice")
        Notice.setProperty(u"role", u"notice")
        self.layout_1 = QHBoxLayout(Notice)
        self.layout_1.setSpacing(8)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(12, 6, 12, 6)
        self.mark = QLabel(Notice)
        self.mark.setObjectName(u"mark")
        self.mark.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_1.addWidget(self.mark)

        self.message = QLabel(Notice)
        self.message.setObjectName(u"message")
        self.message.setTextFormat(Qt.TextFormat.PlainText)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.message.setWordWrap(True)

        self.layout_1.addWidget(self.message)

        self.button_row = QWidget(Notice)
        self.button_row.setObjectName(u"button_row")
        self.layout_2 = QHBoxLayout(self.button_row)
        self.layout_2.setSpacing(6)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 0, 0, 0)

        self.layout_1.addWidget(self.button_row)

        self.layout_1.setStretch(1, 1)

        self.retranslateUi(Notice)

        QMetaObject.connectSlotsByName(Notice)
    # setupUi

    def retranslateUi(self, Notice):
        pass
    # retranslateUi
