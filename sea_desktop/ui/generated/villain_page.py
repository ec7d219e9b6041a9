# Made from forms/villain_page.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QMetaObject, QSize, Qt
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLabel, QLineEdit, QSizePolicy, QSpacerItem, QSpinBox, QVBoxLayout

from sea_desktop.ui.links.prose_box import ProseLine
from sea_desktop.ui.widgets.portrait import PortraitBox
from sea_desktop.words import tr, tr_as

class Ui_VillainPage(object):
    def setupUi(self, VillainPage):
        if not VillainPage.objectName():
            VillainPage.setObjectName(u"VillainPage")
        self.layout_18 = QVBoxLayout(VillainPage)
        self.layout_18.setSpacing(9)
        self.layout_18.setObjectName(u"layout_18")
        self.layout_18.setContentsMargins(20, 12, 20, 14)
        self.title = QLabel(VillainPage)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        self.title.setProperty(u"role", u"heading")

        self.layout_18.addWidget(self.title)

        self.layout_9 = QHBoxLayout()
        self.layout_9.setSpacing(18)
        self.layout_9.setObjectName(u"layout_9")
        self.layout_9.setContentsMargins(0, 0, 0, 0)
        self.layout_6 = QVBoxLayout()
        self.layout_6.setSpacing(10)
        self.layout_6.setObjectName(u"layout_6")
        self.layout_6.setContentsMargins(0, 0, 0, 0)
        self.layout_1 = QVBoxLayout()
        self.layout_1.setSpacing(3)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(0, 0, 0, 0)
        self.name_label = QLabel(VillainPage)
        self.name_label.setObjectName(u"name_label")
        self.name_label.setTextFormat(Qt.TextFormat.PlainText)
        self.name_label.setProperty(u"role", u"quiet")

        self.layout_1.addWidget(self.name_label)

        self.name = QLineEdit(VillainPage)
        self.name.setObjectName(u"name")
        self.name.setProperty(u"field", u"name")

        self.layout_1.addWidget(self.name)


        self.layout_6.addLayout(self.layout_1)

        self.layout_4 = QHBoxLayout()
        self.layout_4.setSpacing(12)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setContentsMargins(0, 0, 0, 0)
        self.layout_2 = QVBoxLayout()
        self.layout_2.setSpacing(3)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.role_label = QLabel(VillainPage)
        self.role_label.setObjectName(u"role_label")
        self.role_label.setTextFormat(Qt.TextFormat.PlainText)
        self.role_label.setProperty(u"role", u"quiet")

        self.layout_2.addWidget(self.role_label)

        self.role = QLineEdit(VillainPage)
        self.role.setObjectName(u"role")
        self.role.setProperty(u"field", u"role")

        self.layout_2.addWidget(self.role)


        self.layout_4.addLayout(self.layout_2)

        self.layout_3 = QVBoxLayout()
        self.layout_3.setSpacing(3)
        self.layout_3.setObjectName(u"layout_3")
        self.layout_3.setContentsMargins(0, 0, 0, 0)
        self.nation_label = QLabel(VillainPage)
        self.nation_label.setObjectName(u"nation_label")
        self.nation_label.setTextFormat(Qt.TextFormat.PlainText)
        self.nation_label.setProperty(u"role", u"quiet")

        self.layout_3.addWidget(self.nation_label)

        self.nation = QComboBox(VillainPage)
        self.nation.setObjectName(u"nation")
        self.nation.setProperty(u"field", u"nation")
        self.nation.setMinimumContentsLength(10)
        self.nation.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)

        self.layout_3.addWidget(self.nation)


        self.layout_4.addLayout(self.layout_3)

        self.layout_4.setStretch(0, 3)
        self.layout_4.setStretch(1, 2)

        self.layout_6.addLayout(self.layout_4)

        self.layout_5 = QVBoxLayout()
        self.layout_5.setSpacing(3)
        self.layout_5.setObjectName(u"layout_5")
        self.layout_5.setContentsMargins(0, 0, 0, 0)
        self.quote_label = QLabel(VillainPage)
        self.quote_label.setObjectName(u"quote_label")
        self.quote_label.setTextFormat(Qt.TextFormat.PlainText)
        self.quote_label.setProperty(u"role", u"quiet")

        self.layout_5.addWidget(self.quote_label)

        self.quote = QLineEdit(VillainPage)
        self.quote.setObjectName(u"quote")
        self.quote.setProperty(u"field", u"quote")

        self.layout_5.addWidget(self.quote)


        self.layout_6.addLayout(self.layout_5)


        self.layout_9.addLayout(self.layout_6)

        self.layout_8 = QVBoxLayout()
        self.layout_8.setSpacing(0)
        self.layout_8.setObjectName(u"layout_8")
        self.layout_8.setContentsMargins(0, 0, 0, 0)
        self.portrait = PortraitBox(VillainPage)
        self.portrait.setObjectName(u"portrait")

        self.layout_8.addWidget(self.portrait)

        self.space_7 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_8.addItem(self.space_7)


        self.layout_9.addLayout(self.layout_8)

        self.layout_9.setStretch(0, 1)

        self.layout_18.addLayout(self.layout_9)

        self.might = QLabel(VillainPage)
        self.might.setObjectName(u"might")
        self.might.setTextFormat(Qt.TextFormat.PlainText)
        self.might.setProperty(u"role", u"heading")

        self.layout_18.addWidget(self.might)

        self.layout_12 = QHBoxLayout()
        self.layout_12.setSpacing(12)
        self.layout_12.setObjectName(u"layout_12")
        self.layout_12.setContentsMargins(0, 0, 0, 0)
        self.layout_10 = QVBoxLayout()
        self.layout_10.setSpacing(3)
        self.layout_10.setObjectName(u"layout_10")
        self.layout_10.setContentsMargins(0, 0, 0, 0)
        self.strength_label = QLabel(VillainPage)
        self.strength_label.setObjectName(u"strength_label")
        self.strength_label.setTextFormat(Qt.TextFormat.PlainText)
        self.strength_label.setProperty(u"role", u"quiet")

        self.layout_10.addWidget(self.strength_label)

        self.strength = QSpinBox(VillainPage)
        self.strength.setObjectName(u"strength")
        self.strength.setMaximum(1000)
        self.strength.setMaximumSize(QSize(130, 16777215))
        self.strength.setProperty(u"field", u"strength")

        self.layout_10.addWidget(self.strength)

        self.strength_note = QLabel(VillainPage)
        self.strength_note.setObjectName(u"strength_note")
        self.strength_note.setTextFormat(Qt.TextFormat.PlainText)
        self.strength_note.setProperty(u"role", u"hint")
        self.strength_note.setWordWrap(True)

        self.layout_10.addWidget(self.strength_note)


        self.layout_12.addLayout(self.layout_10)

        self.layout_11 = QVBoxLayout()
        self.layout_11.setSpacing(3)
        self.layout_11.setObjectName(u"layout_11")
        self.layout_11.setContentsMargins(0, 0, 0, 0)
        self.influence_label = QLabel(VillainPage)
        self.influence_label.setObjectName(u"influence_label")
        self.influence_label.setTextFormat(Qt.TextFormat.PlainText)
        self.influence_label.setProperty(u"role", u"quiet")

        self.layout_11.addWidget(self.influence_label)

        self.influence = QSpinBox(VillainPage)
        self.influence.setObjectName(u"influence")
        self.influence.setMaximum(1000000000)
        self.influence.setMaximumSize(QSize(130, 16777215))
        self.influence.setProperty(u"field", u"influence")

        self.layout_11.addWidget(self.influence)

        self.influence_note = QLabel(VillainPage)
        self.influence_note.setObjectName(u"influence_note")
        self.influence_note.setTextFormat(Qt.TextFormat.PlainText)
        self.influence_note.setProperty(u"role", u"hint")
        self.influence_note.setWordWrap(True)

        self.layout_11.addWidget(self.influence_note)


        self.layout_12.addLayout(self.layout_11)

        self.layout_12.setStretch(0, 1)
        self.layout_12.setStretch(1, 1)

        self.layout_18.addLayout(self.layout_12)

        self.wants = QLabel(VillainPage)
        self.wants.setObjectName(u"wants")
        self.wants.setTextFormat(Qt.TextFormat.PlainText)
        self.wants.setProperty(u"role", u"heading")

        self.layout_18.addWidget(self.wants)

        self.layout_15 = QHBoxLayout()
        self.layout_15.setSpacing(12)
        self.layout_15.setObjectName(u"layout_15")
        self.layout_15.setContentsMargins(0, 0, 0, 0)
        self.layout_13 = QVBoxLayout()
        self.layout_13.setSpacing(3)
        self.layout_13.setObjectName(u"layout_13")
        self.layout_13.setContentsMargins(0, 0, 0, 0)
        self.motives_label = QLabel(VillainPage)
        self.motives_label.setObjectName(u"motives_label")
        self.motives_label.setTextFormat(Qt.TextFormat.PlainText)
        self.motives_label.setProperty(u"role", u"quiet")

        self.layout_13.addWidget(self.motives_label)

        self.motives = QLineEdit(VillainPage)
        self.motives.setObjectName(u"motives")
        self.motives.setProperty(u"separator", u",")
        self.motives.setProperty(u"field", u"motives")

        self.layout_13.addWidget(self.motives)


        self.layout_15.addLayout(self.layout_13)

        self.layout_14 = QVBoxLayout()
        self.layout_14.setSpacing(3)
        self.layout_14.setObjectName(u"layout_14")
        self.layout_14.setContentsMargins(0, 0, 0, 0)
        self.ethics_label = QLabel(VillainPage)
        self.ethics_label.setObjectName(u"ethics_label")
        self.ethics_label.setTextFormat(Qt.TextFormat.PlainText)
        self.ethics_label.setProperty(u"role", u"quiet")

        self.layout_14.addWidget(self.ethics_label)

        self.ethics = QComboBox(VillainPage)
        self.ethics.setObjectName(u"ethics")
        self.ethics.setProperty(u"field", u"ethics")
        self.ethics.setMinimumContentsLength(10)
        self.ethics.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)

        self.layout_14.addWidget(self.ethics)


        self.layout_15.addLayout(self.layout_14)

        self.layout_15.setStretch(0, 1)
        self.layout_15.setStretch(1, 1)

        self.layout_18.addLayout(self.layout_15)

        self.layout_16 = QVBoxLayout()
        self.layout_16.setSpacing(3)
        self.layout_16.setObjectName(u"layout_16")
        self.layout_16.setContentsMargins(0, 0, 0, 0)
        self.lair_label = QLabel(VillainPage)
        self.lair_label.setObjectName(u"lair_label")
        self.lair_label.setTextFormat(Qt.TextFormat.PlainText)
        self.lair_label.setProperty(u"role", u"quiet")

        self.layout_16.addWidget(self.lair_label)

        self.lair = ProseLine(VillainPage)
        self.lair.setObjectName(u"lair")
        self.lair.setProperty(u"field", u"lair")

        self.layout_16.addWidget(self.lair)


        self.layout_18.addLayout(self.layout_16)

        self.space_17 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_18.addItem(self.space_17)

        self.layout_18.setStretch(7, 1)
#if QT_CONFIG(shortcut)
        self.name_label.setBuddy(self.name)
        self.role_label.setBuddy(self.role)
        self.nation_label.setBuddy(self.nation)
        self.quote_label.setBuddy(self.quote)
        self.strength_label.setBuddy(self.strength)
        self.influence_label.setBuddy(self.influence)
        self.motives_label.setBuddy(self.motives)
        self.ethics_label.setBuddy(self.ethics)
        self.lair_label.setBuddy(self.lair)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(VillainPage)

        QMetaObject.connectSlotsByName(VillainPage)
    # setupUi

    def retranslateUi(self, VillainPage):
        self.title.setText(tr(u"Who is this Villain?"))
        self.name_label.setText(tr_as(u"of a person", u"Name"))
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(tr_as(u"of a person", u"Name"))
#endif // QT_CONFIG(accessibility)
        self.role_label.setText(tr(u"Role"))
#if QT_CONFIG(accessibility)
        self.role.setAccessibleName(tr(u"Role"))
#endif // QT_CONFIG(accessibility)
        self.role.setPlaceholderText(tr(u"Who are they to the world?"))
        self.nation_label.setText(tr(u"Nation"))
#if QT_CONFIG(accessibility)
        self.nation.setAccessibleName(tr(u"Nation"))
#endif // QT_CONFIG(accessibility)
        self.quote_label.setText(tr(u"Quote"))
#if QT_CONFIG(accessibility)
        self.quote.setAccessibleName(tr(u"Quote"))
#endif // QT_CONFIG(accessibility)
        self.quote.setPlaceholderText(tr(u"Something that they would say"))
        self.might.setText(tr(u"How dangerous are they?"))
        self.strength_label.setText(tr(u"Strength"))
#if QT_CONFIG(accessibility)
        self.strength.setAccessibleName(tr(u"Strength"))
#endif // QT_CONFIG(accessibility)
        self.influence_label.setText(tr(u"Influence"))
#if QT_CONFIG(accessibility)
        self.influence.setAccessibleName(tr(u"Influence"))
#endif // QT_CONFIG(accessibility)
        self.wants.setText(tr(u"What drives them?"))
        self.motives_label.setText(tr(u"Motives"))
#if QT_CONFIG(accessibility)
        self.motives.setAccessibleName(tr(u"Motives"))
#endif // QT_CONFIG(accessibility)
        self.motives.setPlaceholderText(tr(u"One or two, such as Acceptance, Ambition or Order"))
        self.ethics_label.setText(tr(u"Ethics"))
#if QT_CONFIG(accessibility)
        self.ethics.setAccessibleName(tr(u"Ethics"))
#endif // QT_CONFIG(accessibility)
        self.lair_label.setText(tr(u"Lair"))
#if QT_CONFIG(accessibility)
        self.lair.setAccessibleName(tr(u"Lair"))
#endif // QT_CONFIG(accessibility)
        self.lair.setPlaceholderText(tr(u"Where are they found?"))
        pass
    # retranslateUi
