# Made from forms/spreadsheet_dialog.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QMetaObject, QSize, Qt
from PySide6.QtWidgets import QComboBox, QDialogButtonBox, QHBoxLayout, QLabel, QPlainTextEdit, QPushButton, QSizePolicy, QSpacerItem, QSpinBox, QVBoxLayout

from sea_desktop.ui.widgets.rows_view import RowsView

from sea_desktop.words import tr

class Ui_SpreadsheetDialog(object):
    def setupUi(self, SpreadsheetDialog):
        if not SpreadsheetDialog.objectName():
            SpreadsheetDialog.setObjectName(u"SpreadsheetDialog")
        SpreadsheetDialog.resize(1040, 660)
        self.layout_1 = QVBoxLayout(SpreadsheetDialog)
        self.layout_1.setSpacing(10)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(16, 16, 16, 16)
        self.layout_2 = QHBoxLayout()
        self.layout_2.setSpacing(8)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.pasted = QPlainTextEdit(SpreadsheetDialog)
        self.pasted.setObjectName(u"pasted")
        self.pasted.setMinimumSize(QSize(0, 76))
        self.pasted.setMaximumSize(QSize(16777215, 76))
        self.pasted.setTabChangesFocus(True)
        self.pasted.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)

        self.layout_2.addWidget(self.pasted)

        self.file_name = QLabel(SpreadsheetDialog)
        self.file_name.setObjectName(u"file_name")
        self.file_name.setTextFormat(Qt.TextFormat.PlainText)
        self.file_name.setProperty(u"role", u"heading")
        self.file_name.setWordWrap(True)

        self.layout_2.addWidget(self.file_name)

        self.paste = QPushButton(SpreadsheetDialog)
        self.paste.setObjectName(u"paste")
        self.paste.setAutoDefault(False)

        self.layout_2.addWidget(self.paste)

        self.open = QPushButton(SpreadsheetDialog)
        self.open.setObjectName(u"open")
        self.open.setAutoDefault(False)

        self.layout_2.addWidget(self.open)

        self.layout_2.setStretch(0, 1)
        self.layout_2.setStretch(1, 1)

        self.layout_1.addLayout(self.layout_2)

        self.layout_3 = QHBoxLayout()
        self.layout_3.setSpacing(8)
        self.layout_3.setObjectName(u"layout_3")
        self.layout_3.setContentsMargins(0, 0, 0, 0)
        self.sheet_label = QLabel(SpreadsheetDialog)
        self.sheet_label.setObjectName(u"sheet_label")
        self.sheet_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_3.addWidget(self.sheet_label)

        self.sheet = QComboBox(SpreadsheetDialog)
        self.sheet.setObjectName(u"sheet")
        self.sheet.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.sheet.setMinimumContentsLength(16)
        self.sheet.setMaxVisibleItems(20)

        self.layout_3.addWidget(self.sheet)

        self.sort_label = QLabel(SpreadsheetDialog)
        self.sort_label.setObjectName(u"sort_label")
        self.sort_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_3.addWidget(self.sort_label)

        self.sort = QComboBox(SpreadsheetDialog)
        self.sort.setObjectName(u"sort")
        self.sort.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.sort.setMinimumContentsLength(16)
        self.sort.setMaxVisibleItems(20)

        self.layout_3.addWidget(self.sort)

        self.header_label = QLabel(SpreadsheetDialog)
        self.header_label.setObjectName(u"header_label")
        self.header_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_3.addWidget(self.header_label)

        self.header_row = QSpinBox(SpreadsheetDialog)
        self.header_row.setObjectName(u"header_row")
        self.header_row.setMaximum(99999)

        self.layout_3.addWidget(self.header_row)

        self.space_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_3.addItem(self.space_1)


        self.layout_1.addLayout(self.layout_3)

        self.layout_4 = QHBoxLayout()
        self.layout_4.setSpacing(8)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setContentsMargins(0, 0, 0, 0)
        self.encoding_label = QLabel(SpreadsheetDialog)
        self.encoding_label.setObjectName(u"encoding_label")
        self.encoding_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_4.addWidget(self.encoding_label)

        self.encoding = QComboBox(SpreadsheetDialog)
        self.encoding.setObjectName(u"encoding")
        self.encoding.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.encoding.setMinimumContentsLength(44)
        self.encoding.setMaxVisibleItems(20)

        self.layout_4.addWidget(self.encoding)

        self.space_2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_4.addItem(self.space_2)


        self.layout_1.addLayout(self.layout_4)

        self.layout_5 = QHBoxLayout()
        self.layout_5.setSpacing(8)
        self.layout_5.setObjectName(u"layout_5")
        self.layout_5.setContentsMargins(0, 0, 0, 0)
        self.columns = RowsView(SpreadsheetDialog)
        self.columns.setObjectName(u"columns")

        self.layout_5.addWidget(self.columns)

        self.table = RowsView(SpreadsheetDialog)
        self.table.setObjectName(u"table")

        self.layout_5.addWidget(self.table)

        self.empty = QLabel(SpreadsheetDialog)
        self.empty.setObjectName(u"empty")
        self.empty.setTextFormat(Qt.TextFormat.PlainText)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.empty.setWordWrap(True)
        self.empty.setMargin(40)

        self.layout_5.addWidget(self.empty)

        self.layout_5.setStretch(0, 1)
        self.layout_5.setStretch(1, 2)
        self.layout_5.setStretch(2, 2)

        self.layout_1.addLayout(self.layout_5)

        self.report = QPlainTextEdit(SpreadsheetDialog)
        self.report.setObjectName(u"report")
        self.report.setMinimumSize(QSize(0, 76))
        self.report.setMaximumSize(QSize(16777215, 76))
        self.report.setTabChangesFocus(True)
        self.report.setReadOnly(True)

        self.layout_1.addWidget(self.report)

        self.layout_6 = QHBoxLayout()
        self.layout_6.setSpacing(8)
        self.layout_6.setObjectName(u"layout_6")
        self.layout_6.setContentsMargins(0, 0, 0, 0)
        self.status = QLabel(SpreadsheetDialog)
        self.status.setObjectName(u"status")
        self.status.setTextFormat(Qt.TextFormat.PlainText)
        self.status.setWordWrap(True)

        self.layout_6.addWidget(self.status)

        self.buttons = QDialogButtonBox(SpreadsheetDialog)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Ok|QDialogButtonBox.StandardButton.Cancel)

        self.layout_6.addWidget(self.buttons)

        self.layout_6.setStretch(0, 1)

        self.layout_1.addLayout(self.layout_6)

        self.layout_1.setStretch(3, 1)
#if QT_CONFIG(shortcut)
        self.sheet_label.setBuddy(self.sheet)
        self.sort_label.setBuddy(self.sort)
        self.header_label.setBuddy(self.header_row)
        self.encoding_label.setBuddy(self.encoding)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(SpreadsheetDialog)

        QMetaObject.connectSlotsByName(SpreadsheetDialog)
    # setupUi

    def retranslateUi(self, SpreadsheetDialog):
        SpreadsheetDialog.setWindowTitle(tr(u"Entries from a spreadsheet"))
#if QT_CONFIG(accessibility)
        self.pasted.setAccessibleName(tr(u"Pasted cells"))
#endif // QT_CONFIG(accessibility)
        self.pasted.setPlaceholderText(tr(u"Paste cells here, with their row of headers if they have one."))
        self.paste.setText(tr(u"Paste cells instead"))
        self.open.setText(tr(u"Open a file\u2026"))
        self.sheet_label.setText(tr(u"Worksheet"))
#if QT_CONFIG(accessibility)
        self.sheet.setAccessibleName(tr(u"Worksheet"))
#endif // QT_CONFIG(accessibility)
        self.sort_label.setText(tr(u"Each row is one"))
#if QT_CONFIG(accessibility)
        self.sort.setAccessibleName(tr(u"Each row is one"))
#endif // QT_CONFIG(accessibility)
        self.header_label.setText(tr(u"Headers are in row"))
#if QT_CONFIG(accessibility)
        self.header_row.setAccessibleName(tr(u"Headers are in row"))
#endif // QT_CONFIG(accessibility)
        self.header_row.setSpecialValueText(tr(u"None"))
        self.encoding_label.setText(tr(u"The letters should read"))
#if QT_CONFIG(accessibility)
        self.encoding.setAccessibleName(tr(u"The letters should read"))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.columns.setAccessibleName(tr(u"Columns"))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.table.setAccessibleName(tr(u"Preview"))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.report.setAccessibleName(tr(u"Report"))
#endif // QT_CONFIG(accessibility)
    # retranslateUi
