# Made from forms/monster_nature.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QMetaObject, Qt
from PySide6.QtWidgets import QComboBox, QFormLayout, QLabel, QLineEdit, QSizePolicy, QSpacerItem, QVBoxLayout

from sea_desktop.ui.links.prose_box import ProseLine

from sea_desktop.words import tr

class Ui_MonsterNature(object):
    def setupUi(self, MonsterNature):
        if not MonsterNature.objectName():
            MonsterNature.setObjectName(u"MonsterNature")
        self.layout_1 = QVBoxLayout(MonsterNature)
        self.layout_1.setSpacing(10)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(20, 14, 20, 14)
        self.label_1 = QLabel(MonsterNature)
        self.label_1.setObjectName(u"label_1")
        self.label_1.setTextFormat(Qt.TextFormat.PlainText)
        self.label_1.setProperty(u"role", u"heading")

        self.layout_1.addWidget(self.label_1)

        self.layout_2 = QFormLayout()
        self.layout_2.setSpacing(8)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.nation_label = QLabel(MonsterNature)
        self.nation_label.setObjectName(u"nation_label")
        self.nation_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_2.setWidget(0, QFormLayout.ItemRole.LabelRole, self.nation_label)

        self.nation = QComboBox(MonsterNature)
        self.nation.setObjectName(u"nation")
        self.nation.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.nation.setMinimumContentsLength(10)
        self.nation.setMaxVisibleItems(20)
        self.nation.setProperty(u"field", u"nation")

        self.layout_2.setWidget(0, QFormLayout.ItemRole.FieldRole, self.nation)

        self.quote_label = QLabel(MonsterNature)
        self.quote_label.setObjectName(u"quote_label")
        self.quote_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_2.setWidget(1, QFormLayout.ItemRole.LabelRole, self.quote_label)

        self.quote = QLineEdit(MonsterNature)
        self.quote.setObjectName(u"quote")
        self.quote.setProperty(u"field", u"quote")

        self.layout_2.setWidget(1, QFormLayout.ItemRole.FieldRole, self.quote)

        self.motives_label = QLabel(MonsterNature)
        self.motives_label.setObjectName(u"motives_label")
        self.motives_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_2.setWidget(2, QFormLayout.ItemRole.LabelRole, self.motives_label)

        self.motives = QLineEdit(MonsterNature)
        self.motives.setObjectName(u"motives")
        self.motives.setProperty(u"separator", u",")
        self.motives.setProperty(u"field", u"motives")

        self.layout_2.setWidget(2, QFormLayout.ItemRole.FieldRole, self.motives)

        self.ethics_label = QLabel(MonsterNature)
        self.ethics_label.setObjectName(u"ethics_label")
        self.ethics_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_2.setWidget(3, QFormLayout.ItemRole.LabelRole, self.ethics_label)

        self.ethics = QComboBox(MonsterNature)
        self.ethics.setObjectName(u"ethics")
        self.ethics.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.ethics.setMinimumContentsLength(10)
        self.ethics.setMaxVisibleItems(20)
        self.ethics.setProperty(u"field", u"ethics")

        self.layout_2.setWidget(3, QFormLayout.ItemRole.FieldRole, self.ethics)

        self.lair_label = QLabel(MonsterNature)
        self.lair_label.setObjectName(u"lair_label")
        self.lair_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_2.setWidget(4, QFormLayout.ItemRole.LabelRole, self.lair_label)

        self.lair = ProseLine(MonsterNature)
        self.lair.setObjectName(u"lair")
        self.lair.setProperty(u"field", u"lair")

        self.layout_2.setWidget(4, QFormLayout.ItemRole.FieldRole, self.lair)


        self.layout_1.addLayout(self.layout_2)

        self.space_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_1.addItem(self.space_1)

        self.layout_1.setStretch(2, 1)
#if QT_CONFIG(shortcut)
        self.nation_label.setBuddy(self.nation)
        self.quote_label.setBuddy(self.quote)
        self.motives_label.setBuddy(self.motives)
        self.ethics_label.setBuddy(self.ethics)
        self.lair_label.setBuddy(self.lair)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(MonsterNature)

        QMetaObject.connectSlotsByName(MonsterNature)
    # setupUi

    def retranslateUi(self, MonsterNature):
        self.label_1.setText(tr(u"What it was, and what it wants"))
        self.nation_label.setText(tr(u"Nation"))
#if QT_CONFIG(accessibility)
        self.nation.setAccessibleName(tr(u"Nation"))
#endif // QT_CONFIG(accessibility)
        self.quote_label.setText(tr(u"Quote"))
#if QT_CONFIG(accessibility)
        self.quote.setAccessibleName(tr(u"Quote"))
#endif // QT_CONFIG(accessibility)
        self.motives_label.setText(tr(u"Motives"))
        self.motives.setPlaceholderText(tr(u"One or two, separated by a comma"))
#if QT_CONFIG(accessibility)
        self.motives.setAccessibleName(tr(u"Motives"))
#endif // QT_CONFIG(accessibility)
        self.ethics_label.setText(tr(u"Ethics"))
#if QT_CONFIG(accessibility)
        self.ethics.setAccessibleName(tr(u"Ethics"))
#endif // QT_CONFIG(accessibility)
        self.lair_label.setText(tr(u"Lair"))
#if QT_CONFIG(accessibility)
        self.lair.setAccessibleName(tr(u"Lair"))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
