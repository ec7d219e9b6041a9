# Made from forms/hero_concept.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QMetaObject, QSize, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QLineEdit, QSizePolicy, QSpacerItem, QVBoxLayout

from sea_desktop.ui.canvas.canvas import Canvas
from sea_desktop.ui.links.prose_box import ProseBox
from sea_desktop.ui.widgets.portrait import PortraitBox
from sea_desktop.words import tr, tr_as

class Ui_HeroConcept(object):
    def setupUi(self, HeroConcept):
        if not HeroConcept.objectName():
            HeroConcept.setObjectName(u"HeroConcept")
        self.layout_13 = QHBoxLayout(HeroConcept)
        self.layout_13.setSpacing(0)
        self.layout_13.setObjectName(u"layout_13")
        self.layout_13.setContentsMargins(0, 0, 0, 0)
        self.layout_12 = QVBoxLayout()
        self.layout_12.setSpacing(12)
        self.layout_12.setObjectName(u"layout_12")
        self.layout_12.setContentsMargins(20, 12, 20, 14)
        self.title = QLabel(HeroConcept)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        self.title.setProperty(u"role", u"heading")

        self.layout_12.addWidget(self.title)

        self.layout_6 = QHBoxLayout()
        self.layout_6.setSpacing(18)
        self.layout_6.setObjectName(u"layout_6")
        self.layout_6.setContentsMargins(0, 0, 0, 0)
        self.layout_3 = QVBoxLayout()
        self.layout_3.setSpacing(10)
        self.layout_3.setObjectName(u"layout_3")
        self.layout_3.setContentsMargins(0, 0, 0, 0)
        self.layout_1 = QVBoxLayout()
        self.layout_1.setSpacing(3)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(0, 0, 0, 0)
        self.name_label = QLabel(HeroConcept)
        self.name_label.setObjectName(u"name_label")
        self.name_label.setTextFormat(Qt.TextFormat.PlainText)
        self.name_label.setProperty(u"role", u"quiet")

        self.layout_1.addWidget(self.name_label)

        self.name = QLineEdit(HeroConcept)
        self.name.setObjectName(u"name")
        self.name.setProperty(u"field", u"name")

        self.layout_1.addWidget(self.name)


        self.layout_3.addLayout(self.layout_1)

        self.layout_2 = QVBoxLayout()
        self.layout_2.setSpacing(3)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.concept_label = QLabel(HeroConcept)
        self.concept_label.setObjectName(u"concept_label")
        self.concept_label.setTextFormat(Qt.TextFormat.PlainText)
        self.concept_label.setProperty(u"role", u"quiet")

        self.layout_2.addWidget(self.concept_label)

        self.concept = ProseBox(HeroConcept)
        self.concept.setObjectName(u"concept")
        self.concept.setMinimumSize(QSize(0, 70))
        self.concept.setMaximumSize(QSize(16777215, 130))
        self.concept.setProperty(u"field", u"concept")
        self.concept.setTabChangesFocus(True)

        self.layout_2.addWidget(self.concept)

        self.layout_2.setStretch(1, 1)

        self.layout_3.addLayout(self.layout_2)

        self.layout_3.setStretch(1, 1)

        self.layout_6.addLayout(self.layout_3)

        self.layout_5 = QVBoxLayout()
        self.layout_5.setSpacing(0)
        self.layout_5.setObjectName(u"layout_5")
        self.layout_5.setContentsMargins(0, 0, 0, 0)
        self.portrait = PortraitBox(HeroConcept)
        self.portrait.setObjectName(u"portrait")

        self.layout_5.addWidget(self.portrait)

        self.space_4 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_5.addItem(self.space_4)


        self.layout_6.addLayout(self.layout_5)

        self.layout_6.setStretch(0, 1)

        self.layout_12.addLayout(self.layout_6)

        self.layout_10 = QHBoxLayout()
        self.layout_10.setSpacing(12)
        self.layout_10.setObjectName(u"layout_10")
        self.layout_10.setContentsMargins(0, 0, 0, 0)
        self.layout_7 = QVBoxLayout()
        self.layout_7.setSpacing(3)
        self.layout_7.setObjectName(u"layout_7")
        self.layout_7.setContentsMargins(0, 0, 0, 0)
        self.player_label = QLabel(HeroConcept)
        self.player_label.setObjectName(u"player_label")
        self.player_label.setTextFormat(Qt.TextFormat.PlainText)
        self.player_label.setProperty(u"role", u"quiet")

        self.layout_7.addWidget(self.player_label)

        self.player = QLineEdit(HeroConcept)
        self.player.setObjectName(u"player")
        self.player.setProperty(u"field", u"player")

        self.layout_7.addWidget(self.player)


        self.layout_10.addLayout(self.layout_7)

        self.layout_8 = QVBoxLayout()
        self.layout_8.setSpacing(3)
        self.layout_8.setObjectName(u"layout_8")
        self.layout_8.setContentsMargins(0, 0, 0, 0)
        self.religion_label = QLabel(HeroConcept)
        self.religion_label.setObjectName(u"religion_label")
        self.religion_label.setTextFormat(Qt.TextFormat.PlainText)
        self.religion_label.setProperty(u"role", u"quiet")

        self.layout_8.addWidget(self.religion_label)

        self.religion = QLineEdit(HeroConcept)
        self.religion.setObjectName(u"religion")
        self.religion.setProperty(u"field", u"religion")

        self.layout_8.addWidget(self.religion)


        self.layout_10.addLayout(self.layout_8)

        self.layout_9 = QVBoxLayout()
        self.layout_9.setSpacing(3)
        self.layout_9.setObjectName(u"layout_9")
        self.layout_9.setContentsMargins(0, 0, 0, 0)
        self.age_label = QLabel(HeroConcept)
        self.age_label.setObjectName(u"age_label")
        self.age_label.setTextFormat(Qt.TextFormat.PlainText)
        self.age_label.setProperty(u"role", u"quiet")

        self.layout_9.addWidget(self.age_label)

        self.age = QLineEdit(HeroConcept)
        self.age.setObjectName(u"age")
        self.age.setProperty(u"field", u"age")

        self.layout_9.addWidget(self.age)


        self.layout_10.addLayout(self.layout_9)

        self.layout_10.setStretch(0, 2)
        self.layout_10.setStretch(1, 2)
        self.layout_10.setStretch(2, 1)

        self.layout_12.addLayout(self.layout_10)

        self.ways = Canvas(HeroConcept)
        self.ways.setObjectName(u"ways")

        self.layout_12.addWidget(self.ways)

        self.space_11 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_12.addItem(self.space_11)

        self.layout_12.setStretch(4, 1)

        self.layout_13.addLayout(self.layout_12)

        self.side = QFrame(HeroConcept)
        self.side.setObjectName(u"side")
        self.side.setProperty(u"role", u"pane")

        self.layout_13.addWidget(self.side)

        self.layout_13.setStretch(0, 1)
#if QT_CONFIG(shortcut)
        self.name_label.setBuddy(self.name)
        self.concept_label.setBuddy(self.concept)
        self.player_label.setBuddy(self.player)
        self.religion_label.setBuddy(self.religion)
        self.age_label.setBuddy(self.age)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(HeroConcept)

        QMetaObject.connectSlotsByName(HeroConcept)
    # setupUi

    def retranslateUi(self, HeroConcept):
        self.title.setText(tr(u"Who is your Hero?"))
        self.name_label.setText(tr_as(u"of a person", u"Name"))
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(tr_as(u"of a person", u"Name"))
#endif // QT_CONFIG(accessibility)
        self.name.setPlaceholderText(tr(u"Your Hero's name"))
        self.concept_label.setText(tr(u"Concept"))
#if QT_CONFIG(accessibility)
        self.concept.setAccessibleName(tr(u"Concept"))
#endif // QT_CONFIG(accessibility)
        self.concept.setPlaceholderText(tr(u"A sentence or two: who are they, and what drives them?"))
        self.player_label.setText(tr(u"Player"))
#if QT_CONFIG(accessibility)
        self.player.setAccessibleName(tr(u"Player"))
#endif // QT_CONFIG(accessibility)
        self.player.setPlaceholderText(tr(u"Your own name"))
        self.religion_label.setText(tr(u"Religion"))
#if QT_CONFIG(accessibility)
        self.religion.setAccessibleName(tr(u"Religion"))
#endif // QT_CONFIG(accessibility)
        self.age_label.setText(tr(u"Age"))
#if QT_CONFIG(accessibility)
        self.age.setAccessibleName(tr(u"Age"))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
