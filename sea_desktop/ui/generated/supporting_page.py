# Made from forms/supporting_page.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QMetaObject, QSize, Qt
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLabel, QLineEdit, QSizePolicy, QSpacerItem, QSpinBox, QVBoxLayout

from sea_desktop.ui.links.prose_box import ProseBox
from sea_desktop.ui.widgets.portrait import PortraitBox

from sea_desktop.words import tr, tr_as

class Ui_SupportingPage(object):
    def setupUi(self, SupportingPage):
        if not SupportingPage.objectName():
            SupportingPage.setObjectName(u"SupportingPage")
        self.layout_1 = QVBoxLayout(SupportingPage)
        self.layout_1.setSpacing(10)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(20, 14, 20, 14)
        self.layout_2 = QHBoxLayout()
        self.layout_2.setSpacing(16)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.layout_3 = QFormLayout()
        self.layout_3.setSpacing(8)
        self.layout_3.setObjectName(u"layout_3")
        self.layout_3.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.layout_3.setContentsMargins(0, 0, 0, 0)
        self.name_label = QLabel(SupportingPage)
        self.name_label.setObjectName(u"name_label")
        self.name_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_3.setWidget(0, QFormLayout.ItemRole.LabelRole, self.name_label)

        self.name = QLineEdit(SupportingPage)
        self.name.setObjectName(u"name")
        self.name.setProperty(u"field", u"name")

        self.layout_3.setWidget(0, QFormLayout.ItemRole.FieldRole, self.name)

        self.role_label = QLabel(SupportingPage)
        self.role_label.setObjectName(u"role_label")
        self.role_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_3.setWidget(1, QFormLayout.ItemRole.LabelRole, self.role_label)

        self.role = QLineEdit(SupportingPage)
        self.role.setObjectName(u"role")
        self.role.setProperty(u"field", u"role")

        self.layout_3.setWidget(1, QFormLayout.ItemRole.FieldRole, self.role)

        self.quote_label = QLabel(SupportingPage)
        self.quote_label.setObjectName(u"quote_label")
        self.quote_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_3.setWidget(2, QFormLayout.ItemRole.LabelRole, self.quote_label)

        self.quote = QLineEdit(SupportingPage)
        self.quote.setObjectName(u"quote")
        self.quote.setProperty(u"field", u"quote")

        self.layout_3.setWidget(2, QFormLayout.ItemRole.FieldRole, self.quote)

        self.strength_label = QLabel(SupportingPage)
        self.strength_label.setObjectName(u"strength_label")
        self.strength_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_3.setWidget(3, QFormLayout.ItemRole.LabelRole, self.strength_label)

        self.strength = QSpinBox(SupportingPage)
        self.strength.setObjectName(u"strength")
        self.strength.setMinimum(0)
        self.strength.setMaximum(1000)
        self.strength.setMinimumSize(QSize(70, 0))
        self.strength.setMaximumSize(QSize(110, 16777215))
        self.strength.setProperty(u"field", u"strength")

        self.layout_3.setWidget(3, QFormLayout.ItemRole.FieldRole, self.strength)

        self.tags_label = QLabel(SupportingPage)
        self.tags_label.setObjectName(u"tags_label")
        self.tags_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_3.setWidget(4, QFormLayout.ItemRole.LabelRole, self.tags_label)

        self.tags = QLineEdit(SupportingPage)
        self.tags.setObjectName(u"tags")
        self.tags.setProperty(u"separator", u",")
        self.tags.setProperty(u"field", u"tags")

        self.layout_3.setWidget(4, QFormLayout.ItemRole.FieldRole, self.tags)


        self.layout_2.addLayout(self.layout_3)

        self.layout_4 = QVBoxLayout()
        self.layout_4.setSpacing(10)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setContentsMargins(0, 0, 0, 0)
        self.portrait = PortraitBox(SupportingPage)
        self.portrait.setObjectName(u"portrait")

        self.layout_4.addWidget(self.portrait)

        self.space_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_4.addItem(self.space_1)

        self.layout_4.setStretch(1, 1)

        self.layout_2.addLayout(self.layout_4)

        self.layout_2.setStretch(0, 1)

        self.layout_1.addLayout(self.layout_2)

        self.label_1 = QLabel(SupportingPage)
        self.label_1.setObjectName(u"label_1")
        self.label_1.setTextFormat(Qt.TextFormat.PlainText)
        self.label_1.setProperty(u"role", u"heading")

        self.layout_1.addWidget(self.label_1)

        self.notes = ProseBox(SupportingPage)
        self.notes.setObjectName(u"notes")
        self.notes.setTabChangesFocus(True)
        self.notes.setMinimumSize(QSize(0, 90))
        self.notes.setProperty(u"field", u"notes")

        self.layout_1.addWidget(self.notes)

        self.gm_notes_title = QLabel(SupportingPage)
        self.gm_notes_title.setObjectName(u"gm_notes_title")
        self.gm_notes_title.setTextFormat(Qt.TextFormat.PlainText)
        self.gm_notes_title.setProperty(u"role", u"heading")

        self.layout_1.addWidget(self.gm_notes_title)

        self.gm_notes = ProseBox(SupportingPage)
        self.gm_notes.setObjectName(u"gm_notes")
        self.gm_notes.setTabChangesFocus(True)
        self.gm_notes.setMinimumSize(QSize(0, 90))
        self.gm_notes.setProperty(u"field", u"gm_notes")

        self.layout_1.addWidget(self.gm_notes)

        self.layout_1.setStretch(2, 1)
        self.layout_1.setStretch(4, 1)
#if QT_CONFIG(shortcut)
        self.name_label.setBuddy(self.name)
        self.role_label.setBuddy(self.role)
        self.quote_label.setBuddy(self.quote)
        self.strength_label.setBuddy(self.strength)
        self.tags_label.setBuddy(self.tags)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(SupportingPage)

        QMetaObject.connectSlotsByName(SupportingPage)
    # setupUi

    def retranslateUi(self, SupportingPage):
        self.name_label.setText(tr_as(u"of a person", u"Name"))
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(tr_as(u"of a person", u"Name"))
#endif // QT_CONFIG(accessibility)
        self.role_label.setText(tr(u"Role"))
        self.role.setPlaceholderText(tr(u"Innkeeper, patron, witness\u2026"))
#if QT_CONFIG(accessibility)
        self.role.setAccessibleName(tr(u"Role"))
#endif // QT_CONFIG(accessibility)
        self.quote_label.setText(tr(u"Quote"))
#if QT_CONFIG(accessibility)
        self.quote.setAccessibleName(tr(u"Quote"))
#endif // QT_CONFIG(accessibility)
        self.strength_label.setText(tr(u"Strength"))
        self.strength.setSpecialValueText(tr(u"None"))
#if QT_CONFIG(accessibility)
        self.strength.setAccessibleName(tr(u"Strength"))
#endif // QT_CONFIG(accessibility)
        self.tags_label.setText(tr(u"Tags"))
        self.tags.setPlaceholderText(tr(u"Separate tags with commas"))
#if QT_CONFIG(accessibility)
        self.tags.setAccessibleName(tr(u"Tags"))
#endif // QT_CONFIG(accessibility)
        self.label_1.setText(tr(u"Notes"))
        self.notes.setPlaceholderText(tr(u"How they look and what they know. Players may see this. Type @ to link a person or a place."))
#if QT_CONFIG(accessibility)
        self.notes.setAccessibleName(tr(u"Notes"))
#endif // QT_CONFIG(accessibility)
        self.gm_notes_title.setText(tr(u"Game Master's notes"))
        self.gm_notes.setPlaceholderText(tr(u"Secrets. These never reach players."))
#if QT_CONFIG(accessibility)
        self.gm_notes.setAccessibleName(tr(u"Game Master's notes"))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
