# Made from forms/new_entries_dialog.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QMetaObject, Qt
from PySide6.QtWidgets import QComboBox, QDialogButtonBox, QHBoxLayout, QLabel, QLineEdit, QVBoxLayout

from sea_desktop.ui.books.book_view import BookView
from sea_desktop.ui.books.heading_box import HeadingBox
from sea_desktop.ui.widgets.rows_view import RowsView

from sea_desktop.words import tr

class Ui_NewEntriesDialog(object):
    def setupUi(self, NewEntriesDialog):
        if not NewEntriesDialog.objectName():
            NewEntriesDialog.setObjectName(u"NewEntriesDialog")
        NewEntriesDialog.resize(1180, 700)
        self.layout_1 = QVBoxLayout(NewEntriesDialog)
        self.layout_1.setSpacing(12)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(16, 16, 16, 16)
        self.layout_2 = QHBoxLayout()
        self.layout_2.setSpacing(14)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_3 = QVBoxLayout()
        self.layout_3.setSpacing(6)
        self.layout_3.setObjectName(u"layout_3")
        self.hint = QLabel(NewEntriesDialog)
        self.hint.setObjectName(u"hint")
        self.hint.setTextFormat(Qt.TextFormat.PlainText)
        self.hint.setProperty(u"role", u"hint")
        self.hint.setWordWrap(True)

        self.layout_3.addWidget(self.hint)

        self.first_label = QLabel(NewEntriesDialog)
        self.first_label.setObjectName(u"first_label")
        self.first_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_3.addWidget(self.first_label)

        self.first = HeadingBox(NewEntriesDialog)
        self.first.setObjectName(u"first")

        self.layout_3.addWidget(self.first)

        self.last_label = QLabel(NewEntriesDialog)
        self.last_label.setObjectName(u"last_label")
        self.last_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_3.addWidget(self.last_label)

        self.last = HeadingBox(NewEntriesDialog)
        self.last.setObjectName(u"last")

        self.layout_3.addWidget(self.last)

        self.layout_4 = QHBoxLayout()
        self.layout_4.setSpacing(8)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_5 = QVBoxLayout()
        self.layout_5.setSpacing(8)
        self.layout_5.setObjectName(u"layout_5")
        self.sort_label = QLabel(NewEntriesDialog)
        self.sort_label.setObjectName(u"sort_label")
        self.sort_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_5.addWidget(self.sort_label)

        self.sort = QComboBox(NewEntriesDialog)
        self.sort.setObjectName(u"sort")
        self.sort.setMaxVisibleItems(24)

        self.layout_5.addWidget(self.sort)


        self.layout_4.addLayout(self.layout_5)

        self.layout_6 = QVBoxLayout()
        self.layout_6.setSpacing(8)
        self.layout_6.setObjectName(u"layout_6")
        self.pack_label = QLabel(NewEntriesDialog)
        self.pack_label.setObjectName(u"pack_label")
        self.pack_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_6.addWidget(self.pack_label)

        self.pack = QLineEdit(NewEntriesDialog)
        self.pack.setObjectName(u"pack")

        self.layout_6.addWidget(self.pack)


        self.layout_4.addLayout(self.layout_6)

        self.layout_4.setStretch(0, 1)
        self.layout_4.setStretch(1, 1)

        self.layout_3.addLayout(self.layout_4)

        self.table = RowsView(NewEntriesDialog)
        self.table.setObjectName(u"table")

        self.layout_3.addWidget(self.table)


        self.layout_2.addLayout(self.layout_3)

        self.book = BookView(NewEntriesDialog)
        self.book.setObjectName(u"book")

        self.layout_2.addWidget(self.book)

        self.layout_2.setStretch(0, 1)
        self.layout_2.setStretch(1, 1)

        self.layout_1.addLayout(self.layout_2)

        self.layout_7 = QHBoxLayout()
        self.layout_7.setSpacing(8)
        self.layout_7.setObjectName(u"layout_7")
        self.status = QLabel(NewEntriesDialog)
        self.status.setObjectName(u"status")
        self.status.setTextFormat(Qt.TextFormat.PlainText)
        self.status.setProperty(u"role", u"hint")
        self.status.setWordWrap(True)

        self.layout_7.addWidget(self.status)

        self.buttons = QDialogButtonBox(NewEntriesDialog)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.layout_7.addWidget(self.buttons)

        self.layout_7.setStretch(0, 1)

        self.layout_1.addLayout(self.layout_7)

        self.layout_1.setStretch(0, 1)
#if QT_CONFIG(shortcut)
        self.first_label.setBuddy(self.first)
        self.last_label.setBuddy(self.last)
        self.sort_label.setBuddy(self.sort)
        self.pack_label.setBuddy(self.pack)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(NewEntriesDialog)

        QMetaObject.connectSlotsByName(NewEntriesDialog)
    # setupUi

    def retranslateUi(self, NewEntriesDialog):
        self.hint.setText(tr(u"Choose the first and the last heading of a run, such as all the book\u2019s Advantages. Each heading like them in between becomes an entry."))
        self.first_label.setText(tr(u"&First heading"))
        self.last_label.setText(tr(u"&Last heading"))
        self.sort_label.setText(tr(u"&Each of them is"))
        self.pack_label.setText(tr(u"Into the &pack"))
#if QT_CONFIG(accessibility)
        self.table.setAccessibleName(tr(u"New entries"))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
