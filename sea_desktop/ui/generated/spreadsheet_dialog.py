# Made from forms/spreadsheet_dialog.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import QComboBox, QDialogButtonBox, QFormLayout, QHBoxLayout, QLabel, QPlainTextEdit, QPushButton, QSizePolicy, QSpacerItem, QVBoxLayout

from sea_desktop.ui.widgets.table import Table

class Ui_SpreadsheetDialog(object):
    def setupUi(self, SpreadsheetDialog):
        if not SpreadsheetDialog.objectName():
            SpreadsheetDialog.setObjectName(u"SpreadsheetDialog")
        SpreadsheetDialog.resize(800, 620)
        self.layout_1 = QVBoxLayout(SpreadsheetDialog)
        self.layout_1.setSpacing(10)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(16, 16, 16, 16)
        self.layout_2 = QFormLayout()
        self.layout_2.setSpacing(8)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.sort_label = QLabel(SpreadsheetDialog)
        self.sort_label.setObjectName(u"sort_label")
        self.sort_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_2.setWidget(0, QFormLayout.ItemRole.LabelRole, self.sort_label)

        self.sort = QComboBox(SpreadsheetDialog)
        self.sort.setObjectName(u"sort")
        self.sort.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.sort.setMinimumContentsLength(10)
        self.sort.setMaxVisibleItems(20)

        self.layout_2.setWidget(0, QFormLayout.ItemRole.FieldRole, self.sort)


        self.layout_1.addLayout(self.layout_2)

        self.columns = QLabel(SpreadsheetDialog)
        self.columns.setObjectName(u"columns")
        self.columns.setTextFormat(Qt.TextFormat.PlainText)
        self.columns.setProperty(u"role", u"hint")
        self.columns.setWordWrap(True)

        self.layout_1.addWidget(self.columns)

        self.layout_3 = QHBoxLayout()
        self.layout_3.setSpacing(8)
        self.layout_3.setObjectName(u"layout_3")
        self.layout_3.setContentsMargins(0, 0, 0, 0)
        self.pasted = QPlainTextEdit(SpreadsheetDialog)
        self.pasted.setObjectName(u"pasted")
        self.pasted.setTabChangesFocus(True)
        self.pasted.setMinimumSize(QSize(0, 100))
        self.pasted.setMaximumSize(QSize(16777215, 100))

        self.layout_3.addWidget(self.pasted)

        self.layout_4 = QVBoxLayout()
        self.layout_4.setSpacing(10)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setContentsMargins(0, 0, 0, 0)
        self.open = QPushButton(SpreadsheetDialog)
        self.open.setObjectName(u"open")
        self.open.setAutoDefault(False)

        self.layout_4.addWidget(self.open)

        self.space_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_4.addItem(self.space_1)


        self.layout_3.addLayout(self.layout_4)


        self.layout_1.addLayout(self.layout_3)

        self.table = Table(SpreadsheetDialog)
        self.table.setObjectName(u"table")

        self.layout_1.addWidget(self.table)

        self.report = QPlainTextEdit(SpreadsheetDialog)
        self.report.setObjectName(u"report")
        self.report.setTabChangesFocus(True)
        self.report.setMinimumSize(QSize(0, 70))
        self.report.setReadOnly(True)
        self.report.setMaximumSize(QSize(16777215, 70))

        self.layout_1.addWidget(self.report)

        self.buttons = QDialogButtonBox(SpreadsheetDialog)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Ok|QDialogButtonBox.StandardButton.Cancel)

        self.layout_1.addWidget(self.buttons)

        self.layout_1.setStretch(3, 1)
#if QT_CONFIG(shortcut)
        self.sort_label.setBuddy(self.sort)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(SpreadsheetDialog)

        QMetaObject.connectSlotsByName(SpreadsheetDialog)
    # setupUi

    def retranslateUi(self, SpreadsheetDialog):
        SpreadsheetDialog.setWindowTitle(QCoreApplication.translate("SpreadsheetDialog", u"Entries from a spreadsheet", None))
        self.sort_label.setText(QCoreApplication.translate("SpreadsheetDialog", u"Each row is one", None))
#if QT_CONFIG(accessibility)
        self.sort.setAccessibleName(QCoreApplication.translate("SpreadsheetDialog", u"Each row is one", None))
#endif // QT_CONFIG(accessibility)
        self.pasted.setPlaceholderText(QCoreApplication.translate("SpreadsheetDialog", u"Paste cells here, with their row of headers.", None))
#if QT_CONFIG(accessibility)
        self.pasted.setAccessibleName(QCoreApplication.translate("SpreadsheetDialog", u"Pasted cells", None))
#endif // QT_CONFIG(accessibility)
        self.open.setText(QCoreApplication.translate("SpreadsheetDialog", u"Open a CSV file\u2026", None))
#if QT_CONFIG(accessibility)
        self.table.setAccessibleName(QCoreApplication.translate("SpreadsheetDialog", u"Preview", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.report.setAccessibleName(QCoreApplication.translate("SpreadsheetDialog", u"Report", None))
#endif // QT_CONFIG(accessibility)
    # retranslateUi
