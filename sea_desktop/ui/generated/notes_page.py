# Made from forms/notes_page.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QMetaObject, QSize, Qt
from PySide6.QtWidgets import QFormLayout, QLabel, QLineEdit, QVBoxLayout

from sea_desktop.ui.links.prose_box import ProseBox

from sea_desktop.words import tr

class Ui_NotesPage(object):
    def setupUi(self, NotesPage):
        if not NotesPage.objectName():
            NotesPage.setObjectName(u"NotesPage")
        self.layout_1 = QVBoxLayout(NotesPage)
        self.layout_1.setSpacing(10)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(20, 14, 20, 14)
        self.label_1 = QLabel(NotesPage)
        self.label_1.setObjectName(u"label_1")
        self.label_1.setTextFormat(Qt.TextFormat.PlainText)
        self.label_1.setProperty(u"role", u"heading")

        self.layout_1.addWidget(self.label_1)

        self.notes = ProseBox(NotesPage)
        self.notes.setObjectName(u"notes")
        self.notes.setTabChangesFocus(True)
        self.notes.setMinimumSize(QSize(0, 120))
        self.notes.setProperty(u"field", u"notes")

        self.layout_1.addWidget(self.notes)

        self.gm_notes_title = QLabel(NotesPage)
        self.gm_notes_title.setObjectName(u"gm_notes_title")
        self.gm_notes_title.setTextFormat(Qt.TextFormat.PlainText)
        self.gm_notes_title.setProperty(u"role", u"heading")

        self.layout_1.addWidget(self.gm_notes_title)

        self.gm_notes = ProseBox(NotesPage)
        self.gm_notes.setObjectName(u"gm_notes")
        self.gm_notes.setTabChangesFocus(True)
        self.gm_notes.setMinimumSize(QSize(0, 90))
        self.gm_notes.setProperty(u"field", u"gm_notes")

        self.layout_1.addWidget(self.gm_notes)

        self.layout_2 = QFormLayout()
        self.layout_2.setSpacing(8)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.tags_label = QLabel(NotesPage)
        self.tags_label.setObjectName(u"tags_label")
        self.tags_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_2.setWidget(0, QFormLayout.ItemRole.LabelRole, self.tags_label)

        self.tags = QLineEdit(NotesPage)
        self.tags.setObjectName(u"tags")
        self.tags.setProperty(u"separator", u",")
        self.tags.setProperty(u"field", u"tags")

        self.layout_2.setWidget(0, QFormLayout.ItemRole.FieldRole, self.tags)


        self.layout_1.addLayout(self.layout_2)

        self.layout_1.setStretch(1, 3)
        self.layout_1.setStretch(3, 2)
#if QT_CONFIG(shortcut)
        self.tags_label.setBuddy(self.tags)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(NotesPage)

        QMetaObject.connectSlotsByName(NotesPage)
    # setupUi

    def retranslateUi(self, NotesPage):
        self.label_1.setText(tr(u"Notes"))
        self.notes.setPlaceholderText(tr(u"Appearance, history, friends and enemies. These notes are printed. Type @ to link a person or a place."))
#if QT_CONFIG(accessibility)
        self.notes.setAccessibleName(tr(u"Notes"))
#endif // QT_CONFIG(accessibility)
        self.gm_notes_title.setText(tr(u"Game Master's notes"))
        self.gm_notes.setPlaceholderText(tr(u"Secrets. These are printed only when you ask, and never reach players."))
#if QT_CONFIG(accessibility)
        self.gm_notes.setAccessibleName(tr(u"Game Master's notes"))
#endif // QT_CONFIG(accessibility)
        self.tags_label.setText(tr(u"Tags"))
        self.tags.setPlaceholderText(tr(u"Separate tags with commas"))
#if QT_CONFIG(accessibility)
        self.tags.setAccessibleName(tr(u"Tags"))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
