# Made from forms/session_pane.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QMetaObject, Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QVBoxLayout, QWidget

from sea_desktop.ui.canvas.canvas import Canvas
class Ui_SessionPane(object):
    def setupUi(self, SessionPane):
        if not SessionPane.objectName():
            SessionPane.setObjectName(u"SessionPane")
        self.layout_1 = QVBoxLayout(SessionPane)
        self.layout_1.setSpacing(0)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(0, 0, 0, 0)
        self.pane = QFrame(SessionPane)
        self.pane.setObjectName(u"pane")
        self.pane.setProperty(u"role", u"pane")
        self.layout_2 = QVBoxLayout(self.pane)
        self.layout_2.setSpacing(0)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.area = QScrollArea(self.pane)
        self.area.setObjectName(u"area")
        self.area.setWidgetResizable(True)
        self.area.setFrameShape(QFrame.NoFrame)
        self.area.setFocusPolicy(Qt.NoFocus)
        self.area.setHorizontalScrollBarPolicy(Qt.ScrollBarAlwaysOff)
        self.area.setProperty(u"role", u"side")
        self.holder = QWidget()
        self.holder.setObjectName(u"holder")
        self.holder.setProperty(u"role", u"side")
        self.layout_3 = QVBoxLayout(self.holder)
        self.layout_3.setSpacing(0)
        self.layout_3.setObjectName(u"layout_3")
        self.layout_3.setContentsMargins(14, 18, 12, 4)
        self.canvas = Canvas(self.holder)
        self.canvas.setObjectName(u"canvas")

        self.layout_3.addWidget(self.canvas)

        self.area.setWidget(self.holder)

        self.layout_2.addWidget(self.area)

        self.layout_4 = QVBoxLayout()
        self.layout_4.setSpacing(0)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setContentsMargins(14, 6, 14, 12)
        self.verbs = Canvas(self.pane)
        self.verbs.setObjectName(u"verbs")

        self.layout_4.addWidget(self.verbs)


        self.layout_2.addLayout(self.layout_4)

        self.layout_2.setStretch(0, 1)

        self.layout_1.addWidget(self.pane)


        self.retranslateUi(SessionPane)

        QMetaObject.connectSlotsByName(SessionPane)
    # setupUi

    def retranslateUi(self, SessionPane):
        pass
    # retranslateUi
