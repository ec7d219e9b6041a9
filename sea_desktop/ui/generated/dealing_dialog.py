# Made from forms/dealing_dialog.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QMetaObject, QSize, Qt
from PySide6.QtWidgets import QComboBox, QDialogButtonBox, QFormLayout, QHBoxLayout, QLabel, QLineEdit, QSizePolicy, QSpacerItem, QSpinBox, QVBoxLayout, QWidget

from sea_desktop.ui.widgets.rows_view import RowsView

from sea_desktop.words import tr

class Ui_DealingDialog(object):
    def setupUi(self, DealingDialog):
        if not DealingDialog.objectName():
            DealingDialog.setObjectName(u"DealingDialog")
        DealingDialog.resize(560, 540)
        self.layout_1 = QVBoxLayout(DealingDialog)
        self.layout_1.setSpacing(10)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(16, 16, 16, 16)
        self.layout_2 = QFormLayout()
        self.layout_2.setSpacing(8)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.type_label = QLabel(DealingDialog)
        self.type_label.setObjectName(u"type_label")
        self.type_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_2.setWidget(0, QFormLayout.ItemRole.LabelRole, self.type_label)

        self.type = QComboBox(DealingDialog)
        self.type.setObjectName(u"type")
        self.type.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.type.setMinimumContentsLength(10)
        self.type.setMaxVisibleItems(20)

        self.layout_2.setWidget(0, QFormLayout.ItemRole.FieldRole, self.type)


        self.layout_1.addLayout(self.layout_2)

        self.rule = QLabel(DealingDialog)
        self.rule.setObjectName(u"rule")
        self.rule.setTextFormat(Qt.TextFormat.PlainText)
        self.rule.setProperty(u"role", u"hint")
        self.rule.setWordWrap(True)

        self.layout_1.addWidget(self.rule)

        self.table = RowsView(DealingDialog)
        self.table.setObjectName(u"table")

        self.layout_1.addWidget(self.table)

        self.empty = QLabel(DealingDialog)
        self.empty.setObjectName(u"empty")
        self.empty.setTextFormat(Qt.TextFormat.PlainText)
        self.empty.setProperty(u"role", u"empty")
        self.empty.setWordWrap(True)

        self.layout_1.addWidget(self.empty)

        self.newcomer = QWidget(DealingDialog)
        self.newcomer.setObjectName(u"newcomer")
        self.layout_5 = QHBoxLayout(self.newcomer)
        self.layout_5.setSpacing(8)
        self.layout_5.setObjectName(u"layout_5")
        self.layout_5.setContentsMargins(0, 0, 0, 0)
        self.new_name = QLineEdit(self.newcomer)
        self.new_name.setObjectName(u"new_name")

        self.layout_5.addWidget(self.new_name)

        self.new_strength_label = QLabel(self.newcomer)
        self.new_strength_label.setObjectName(u"new_strength_label")
        self.new_strength_label.setTextFormat(Qt.PlainText)

        self.layout_5.addWidget(self.new_strength_label)

        self.new_strength = QSpinBox(self.newcomer)
        self.new_strength.setObjectName(u"new_strength")
        self.new_strength.setMinimum(1)
        self.new_strength.setMaximum(1000)
        self.new_strength.setValue(5)

        self.layout_5.addWidget(self.new_strength)

        self.layout_5.setStretch(0, 1)

        self.layout_1.addWidget(self.newcomer)

        self.layout_3 = QFormLayout()
        self.layout_3.setSpacing(8)
        self.layout_3.setObjectName(u"layout_3")
        self.layout_3.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.layout_3.setContentsMargins(0, 0, 0, 0)
        self.amount_label = QLabel(DealingDialog)
        self.amount_label.setObjectName(u"amount_label")
        self.amount_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_3.setWidget(0, QFormLayout.ItemRole.LabelRole, self.amount_label)

        self.layout_4 = QHBoxLayout()
        self.layout_4.setSpacing(8)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setContentsMargins(0, 0, 0, 0)
        self.amount = QSpinBox(DealingDialog)
        self.amount.setObjectName(u"amount")
        self.amount.setMinimum(-1000000000)
        self.amount.setMaximum(1000000000)
        self.amount.setMinimumSize(QSize(70, 0))
        self.amount.setMaximumSize(QSize(110, 16777215))

        self.layout_4.addWidget(self.amount)

        self.balance = QLabel(DealingDialog)
        self.balance.setObjectName(u"balance")
        self.balance.setTextFormat(Qt.TextFormat.PlainText)
        self.balance.setProperty(u"role", u"quiet")
        self.balance.setWordWrap(True)

        self.layout_4.addWidget(self.balance)

        self.layout_4.setStretch(1, 1)

        self.layout_3.setLayout(0, QFormLayout.ItemRole.FieldRole, self.layout_4)

        self.reason_label = QLabel(DealingDialog)
        self.reason_label.setObjectName(u"reason_label")
        self.reason_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_3.setWidget(1, QFormLayout.ItemRole.LabelRole, self.reason_label)

        self.reason = QLineEdit(DealingDialog)
        self.reason.setObjectName(u"reason")

        self.layout_3.setWidget(1, QFormLayout.ItemRole.FieldRole, self.reason)


        self.layout_1.addLayout(self.layout_3)

        self.space_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_1.addItem(self.space_1)

        self.buttons = QDialogButtonBox(DealingDialog)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Ok|QDialogButtonBox.StandardButton.Cancel)

        self.layout_1.addWidget(self.buttons)

        self.layout_1.setStretch(2, 1)
#if QT_CONFIG(shortcut)
        self.type_label.setBuddy(self.type)
        self.amount_label.setBuddy(self.amount)
        self.reason_label.setBuddy(self.reason)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(DealingDialog)

        QMetaObject.connectSlotsByName(DealingDialog)
    # setupUi

    def retranslateUi(self, DealingDialog):
        DealingDialog.setWindowTitle(tr(u"Change Influence"))
        self.type_label.setText(tr(u"What happens"))
#if QT_CONFIG(accessibility)
        self.type.setAccessibleName(tr(u"What happens"))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.table.setAccessibleName(tr(u"Whom it concerns"))
#endif // QT_CONFIG(accessibility)
        self.new_name.setPlaceholderText(tr(u"Or type the name of someone new"))
#if QT_CONFIG(accessibility)
        self.new_name.setAccessibleName(tr(u"Someone new"))
#endif // QT_CONFIG(accessibility)
        self.new_strength_label.setText(tr(u"Strength"))
#if QT_CONFIG(accessibility)
        self.new_strength.setAccessibleName(tr(u"Strength"))
#endif // QT_CONFIG(accessibility)
        self.amount_label.setText(tr(u"Influence"))
#if QT_CONFIG(accessibility)
        self.amount.setAccessibleName(tr(u"Influence"))
#endif // QT_CONFIG(accessibility)
        self.reason_label.setText(tr(u"Reason"))
#if QT_CONFIG(accessibility)
        self.reason.setAccessibleName(tr(u"Reason"))
#endif // QT_CONFIG(accessibility)
    # retranslateUi
