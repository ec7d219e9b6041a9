# Made from forms/session_page.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QMetaObject, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from sea_desktop.ui.canvas.canvas import Canvas
from sea_desktop.ui.links.prose_box import ProseLine
from sea_desktop.ui.links.suggestions import FindLine
from sea_desktop.words import tr

class Ui_SessionPage(object):
    def setupUi(self, SessionPage):
        if not SessionPage.objectName():
            SessionPage.setObjectName(u"SessionPage")
        self.halves = QHBoxLayout(SessionPage)
        self.halves.setSpacing(14)
        self.halves.setObjectName(u"halves")
        self.halves.setContentsMargins(18, 12, 18, 12)
        self.plan = QWidget(SessionPage)
        self.plan.setObjectName(u"plan")
        self.layout_1 = QVBoxLayout(self.plan)
        self.layout_1.setSpacing(8)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(0, 0, 0, 0)
        self.order_area = QScrollArea(self.plan)
        self.order_area.setObjectName(u"order_area")
        self.order_area.setWidgetResizable(True)
        self.order_area.setFrameShape(QFrame.NoFrame)
        self.order_area.setFocusPolicy(Qt.NoFocus)
        self.order_area.setHorizontalScrollBarPolicy(Qt.ScrollBarAlwaysOff)
        self.order_area.setProperty(u"role", u"page")
        self.page = QWidget()
        self.page.setObjectName(u"page")
        self.page.setProperty(u"role", u"page")
        self.layout_2 = QVBoxLayout(self.page)
        self.layout_2.setSpacing(0)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 8, 4, 0)
        self.order = Canvas(self.page)
        self.order.setObjectName(u"order")

        self.layout_2.addWidget(self.order)

        self.order_area.setWidget(self.page)

        self.layout_1.addWidget(self.order_area)

        self.add = FindLine(self.plan)
        self.add.setObjectName(u"add")

        self.layout_1.addWidget(self.add)

        self.layout_1.setStretch(0, 1)

        self.halves.addWidget(self.plan)

        self.paper = QFrame(SessionPage)
        self.paper.setObjectName(u"paper")
        self.paper.setProperty(u"role", u"paper")
        self.layout_3 = QVBoxLayout(self.paper)
        self.layout_3.setSpacing(8)
        self.layout_3.setObjectName(u"layout_3")
        self.layout_3.setContentsMargins(14, 10, 12, 12)
        self.writing_area = QScrollArea(self.paper)
        self.writing_area.setObjectName(u"writing_area")
        self.writing_area.setWidgetResizable(True)
        self.writing_area.setFrameShape(QFrame.NoFrame)
        self.writing_area.setFocusPolicy(Qt.NoFocus)
        self.writing_area.setHorizontalScrollBarPolicy(Qt.ScrollBarAlwaysOff)
        self.writing_area.setProperty(u"role", u"card")
        self.card = QWidget()
        self.card.setObjectName(u"card")
        self.card.setProperty(u"role", u"card")
        self.layout_4 = QVBoxLayout(self.card)
        self.layout_4.setSpacing(0)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setContentsMargins(4, 0, 4, 0)
        self.writing = Canvas(self.card)
        self.writing.setObjectName(u"writing")

        self.layout_4.addWidget(self.writing)

        self.writing_area.setWidget(self.card)

        self.layout_3.addWidget(self.writing_area)

        self.note = ProseLine(self.paper)
        self.note.setObjectName(u"note")

        self.layout_3.addWidget(self.note)

        self.layout_3.setStretch(0, 1)

        self.halves.addWidget(self.paper)

        self.halves.setStretch(0, 5)
        self.halves.setStretch(1, 8)

        self.retranslateUi(SessionPage)

        QMetaObject.connectSlotsByName(SessionPage)
    # setupUi

    def retranslateUi(self, SessionPage):
        self.add.setPlaceholderText(tr(u"Add an encounter, Step or person"))
#if QT_CONFIG(accessibility)
        self.add.setAccessibleName(tr(u"Add an encounter, Step or person"))
#endif // QT_CONFIG(accessibility)
        self.note.setPlaceholderText(tr(u"A quick note, with the time (Ctrl+J)"))
#if QT_CONFIG(accessibility)
        self.note.setAccessibleName(tr(u"A quick note, with the time"))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
