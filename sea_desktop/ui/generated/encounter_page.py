# Made from forms/encounter_page.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QMetaObject, QSize, Qt
from PySide6.QtWidgets import QComboBox, QFormLayout, QLabel, QLineEdit, QSizePolicy, QSpacerItem, QVBoxLayout

from sea_desktop.ui.links.prose_box import ProseBox
from sea_desktop.ui.widgets.listing import Listing

from sea_desktop.words import tr

class Ui_EncounterPage(object):
    def setupUi(self, EncounterPage):
        if not EncounterPage.objectName():
            EncounterPage.setObjectName(u"EncounterPage")
        self.layout_1 = QVBoxLayout(EncounterPage)
        self.layout_1.setSpacing(10)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(20, 14, 20, 14)
        self.layout_2 = QFormLayout()
        self.layout_2.setSpacing(8)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.name_label = QLabel(EncounterPage)
        self.name_label.setObjectName(u"name_label")
        self.name_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_2.setWidget(0, QFormLayout.ItemRole.LabelRole, self.name_label)

        self.name = QLineEdit(EncounterPage)
        self.name.setObjectName(u"name")
        self.name.setProperty(u"field", u"name")

        self.layout_2.setWidget(0, QFormLayout.ItemRole.FieldRole, self.name)

        self.type_label = QLabel(EncounterPage)
        self.type_label.setObjectName(u"type_label")
        self.type_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_2.setWidget(1, QFormLayout.ItemRole.LabelRole, self.type_label)

        self.type = QComboBox(EncounterPage)
        self.type.setObjectName(u"type")
        self.type.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.type.setMinimumContentsLength(10)
        self.type.setMaxVisibleItems(20)
        self.type.setProperty(u"field", u"type")

        self.layout_2.setWidget(1, QFormLayout.ItemRole.FieldRole, self.type)

        self.description_label = QLabel(EncounterPage)
        self.description_label.setObjectName(u"description_label")
        self.description_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_2.setWidget(2, QFormLayout.ItemRole.LabelRole, self.description_label)

        self.description = ProseBox(EncounterPage)
        self.description.setObjectName(u"description")
        self.description.setTabChangesFocus(True)
        self.description.setMinimumSize(QSize(0, 84))
        self.description.setProperty(u"field", u"description")
        self.description.setMaximumSize(QSize(16777215, 84))

        self.layout_2.setWidget(2, QFormLayout.ItemRole.FieldRole, self.description)


        self.layout_1.addLayout(self.layout_2)

        self.consequences = Listing(EncounterPage)
        self.consequences.setObjectName(u"consequences")
        self.consequences.setProperty(u"field", u"consequences")

        self.layout_1.addWidget(self.consequences)

        self.opportunities = Listing(EncounterPage)
        self.opportunities.setObjectName(u"opportunities")
        self.opportunities.setProperty(u"field", u"opportunities")

        self.layout_1.addWidget(self.opportunities)

        self.limits = QLabel(EncounterPage)
        self.limits.setObjectName(u"limits")
        self.limits.setTextFormat(Qt.TextFormat.PlainText)
        self.limits.setProperty(u"role", u"hint")
        self.limits.setWordWrap(True)

        self.layout_1.addWidget(self.limits)

        self.space_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_1.addItem(self.space_1)

        self.layout_1.setStretch(4, 1)
#if QT_CONFIG(shortcut)
        self.name_label.setBuddy(self.name)
        self.type_label.setBuddy(self.type)
        self.description_label.setBuddy(self.description)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(EncounterPage)

        QMetaObject.connectSlotsByName(EncounterPage)
    # setupUi

    def retranslateUi(self, EncounterPage):
        self.name_label.setText(tr(u"Name"))
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(tr(u"Name"))
#endif // QT_CONFIG(accessibility)
        self.type_label.setText(tr(u"Scene"))
#if QT_CONFIG(accessibility)
        self.type.setAccessibleName(tr(u"Scene"))
#endif // QT_CONFIG(accessibility)
        self.description_label.setText(tr(u"Description"))
        self.description.setPlaceholderText(tr(u"What do the Heroes see and hear?"))
#if QT_CONFIG(accessibility)
        self.description.setAccessibleName(tr(u"Description"))
#endif // QT_CONFIG(accessibility)
        self.consequences.setProperty(u"heading", tr(u"Consequences"))
        self.consequences.setProperty(u"emptyText", tr(u"What goes wrong unless Raises are spent on it?"))
        self.opportunities.setProperty(u"heading", tr(u"Opportunities"))
        self.opportunities.setProperty(u"emptyText", tr(u"What can be gained for a Raise?"))
        self.limits.setText(tr(u"A Time Limit of 2 falls due once every Hero holds fewer than 2 Raises. A Consequence that wounds deals one Wound for each Raise left unpaid. Whatever is hidden never reaches the players."))
        pass
    # retranslateUi
