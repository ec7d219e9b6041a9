# Made from forms/note_page.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QMetaObject, QSize, Qt
from PySide6.QtWidgets import QComboBox, QFormLayout, QHBoxLayout, QLabel, QLineEdit, QSizePolicy, QSpacerItem, QVBoxLayout

from sea_desktop.ui.links.prose_box import ProseBox
from sea_desktop.ui.widgets.portrait import PortraitBox

from sea_desktop.words import tr

class Ui_NotePage(object):
    def setupUi(self, NotePage):
        if not NotePage.objectName():
            NotePage.setObjectName(u"NotePage")
        self.layout_1 = QVBoxLayout(NotePage)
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
        self.name_label = QLabel(NotePage)
        self.name_label.setObjectName(u"name_label")
        self.name_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_3.setWidget(0, QFormLayout.ItemRole.LabelRole, self.name_label)

        self.name = QLineEdit(NotePage)
        self.name.setObjectName(u"name")
        self.name.setProperty(u"field", u"name")

        self.layout_3.setWidget(0, QFormLayout.ItemRole.FieldRole, self.name)

        self.type_label = QLabel(NotePage)
        self.type_label.setObjectName(u"type_label")
        self.type_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_3.setWidget(1, QFormLayout.ItemRole.LabelRole, self.type_label)

        self.type = QComboBox(NotePage)
        self.type.setObjectName(u"type")
        self.type.setProperty(u"field", u"type")

        self.layout_3.setWidget(1, QFormLayout.ItemRole.FieldRole, self.type)

        self.summary_label = QLabel(NotePage)
        self.summary_label.setObjectName(u"summary_label")
        self.summary_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_3.setWidget(2, QFormLayout.ItemRole.LabelRole, self.summary_label)

        self.summary = QLineEdit(NotePage)
        self.summary.setObjectName(u"summary")
        self.summary.setProperty(u"field", u"summary")

        self.layout_3.setWidget(2, QFormLayout.ItemRole.FieldRole, self.summary)

        self.tags_label = QLabel(NotePage)
        self.tags_label.setObjectName(u"tags_label")
        self.tags_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_3.setWidget(3, QFormLayout.ItemRole.LabelRole, self.tags_label)

        self.tags = QLineEdit(NotePage)
        self.tags.setObjectName(u"tags")
        self.tags.setProperty(u"separator", u",")
        self.tags.setProperty(u"field", u"tags")

        self.layout_3.setWidget(3, QFormLayout.ItemRole.FieldRole, self.tags)


        self.layout_2.addLayout(self.layout_3)

        self.layout_4 = QVBoxLayout()
        self.layout_4.setSpacing(10)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setContentsMargins(0, 0, 0, 0)
        self.portrait = PortraitBox(NotePage)
        self.portrait.setObjectName(u"portrait")

        self.layout_4.addWidget(self.portrait)

        self.space_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_4.addItem(self.space_1)

        self.layout_4.setStretch(1, 1)

        self.layout_2.addLayout(self.layout_4)

        self.layout_2.setStretch(0, 1)

        self.layout_1.addLayout(self.layout_2)

        self.label_1 = QLabel(NotePage)
        self.label_1.setObjectName(u"label_1")
        self.label_1.setTextFormat(Qt.TextFormat.PlainText)
        self.label_1.setProperty(u"role", u"heading")

        self.layout_1.addWidget(self.label_1)

        self.notes = ProseBox(NotePage)
        self.notes.setObjectName(u"notes")
        self.notes.setTabChangesFocus(True)
        self.notes.setMinimumSize(QSize(0, 90))
        self.notes.setProperty(u"field", u"notes")

        self.layout_1.addWidget(self.notes)

        self.gm_notes_title = QLabel(NotePage)
        self.gm_notes_title.setObjectName(u"gm_notes_title")
        self.gm_notes_title.setTextFormat(Qt.TextFormat.PlainText)
        self.gm_notes_title.setProperty(u"role", u"heading")

        self.layout_1.addWidget(self.gm_notes_title)

        self.gm_notes = ProseBox(NotePage)
        self.gm_notes.setObjectName(u"gm_notes")
        self.gm_notes.setTabChangesFocus(True)
        self.gm_notes.setMinimumSize(QSize(0, 90))
        self.gm_notes.setProperty(u"field", u"gm_notes")

        self.layout_1.addWidget(self.gm_notes)

        self.layout_1.setStretch(2, 1)
        self.layout_1.setStretch(4, 1)
#if QT_CONFIG(shortcut)
        self.name_label.setBuddy(self.name)
        self.type_label.setBuddy(self.type)
        self.summary_label.setBuddy(self.summary)
        self.tags_label.setBuddy(self.tags)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(NotePage)

        QMetaObject.connectSlotsByName(NotePage)
    # setupUi

    def retranslateUi(self, NotePage):
        self.name_label.setText(tr(u"Name"))
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(tr(u"Name"))
#endif // QT_CONFIG(accessibility)
        self.type_label.setText(tr(u"It is a"))
#if QT_CONFIG(accessibility)
        self.type.setAccessibleName(tr(u"It is a"))
#endif // QT_CONFIG(accessibility)
        self.summary_label.setText(tr(u"In a line"))
#if QT_CONFIG(accessibility)
        self.summary.setAccessibleName(tr(u"In a line"))
#endif // QT_CONFIG(accessibility)
        self.summary.setPlaceholderText(tr(u"Players see this too: a harbour inn, a guild, a sealed letter\u2026"))
        self.tags_label.setText(tr(u"Tags"))
        self.tags.setPlaceholderText(tr(u"Separate tags with commas"))
#if QT_CONFIG(accessibility)
        self.tags.setAccessibleName(tr(u"Tags"))
#endif // QT_CONFIG(accessibility)
        self.label_1.setText(tr(u"Notes"))
        self.notes.setPlaceholderText(tr(u"What it is like, or what the handout says. Players may see this. Type @ to link a person or a place."))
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
