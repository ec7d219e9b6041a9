# Made from forms/first_foe.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QMetaObject, Qt
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLabel, QLineEdit, QSizePolicy, QSpacerItem, QVBoxLayout

from sea_desktop.ui.canvas.canvas import Canvas
from sea_desktop.ui.widgets.portrait import PortraitBox

from sea_desktop.words import tr, tr_as

class Ui_FirstFoe(object):
    def setupUi(self, FirstFoe):
        if not FirstFoe.objectName():
            FirstFoe.setObjectName(u"FirstFoe")
        self.layout_1 = QVBoxLayout(FirstFoe)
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
        self.name_label = QLabel(FirstFoe)
        self.name_label.setObjectName(u"name_label")
        self.name_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_3.setWidget(0, QFormLayout.ItemRole.LabelRole, self.name_label)

        self.name = QLineEdit(FirstFoe)
        self.name.setObjectName(u"name")
        self.name.setProperty(u"field", u"name")

        self.layout_3.setWidget(0, QFormLayout.ItemRole.FieldRole, self.name)

        self.role_label = QLabel(FirstFoe)
        self.role_label.setObjectName(u"role_label")
        self.role_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_3.setWidget(1, QFormLayout.ItemRole.LabelRole, self.role_label)

        self.role = QLineEdit(FirstFoe)
        self.role.setObjectName(u"role")
        self.role.setProperty(u"field", u"role")

        self.layout_3.setWidget(1, QFormLayout.ItemRole.FieldRole, self.role)

        self.quote_label = QLabel(FirstFoe)
        self.quote_label.setObjectName(u"quote_label")
        self.quote_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_3.setWidget(2, QFormLayout.ItemRole.LabelRole, self.quote_label)

        self.quote = QLineEdit(FirstFoe)
        self.quote.setObjectName(u"quote")
        self.quote.setProperty(u"field", u"quote")

        self.layout_3.setWidget(2, QFormLayout.ItemRole.FieldRole, self.quote)


        self.layout_2.addLayout(self.layout_3)

        self.layout_4 = QVBoxLayout()
        self.layout_4.setSpacing(10)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setContentsMargins(0, 0, 0, 0)
        self.portrait = PortraitBox(FirstFoe)
        self.portrait.setObjectName(u"portrait")

        self.layout_4.addWidget(self.portrait)

        self.space_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_4.addItem(self.space_1)

        self.layout_4.setStretch(1, 1)

        self.layout_2.addLayout(self.layout_4)

        self.layout_2.setStretch(0, 1)

        self.layout_1.addLayout(self.layout_2)

        self.traits = Canvas(FirstFoe)
        self.traits.setObjectName(u"traits")

        self.layout_1.addWidget(self.traits)

        self.space_2 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_1.addItem(self.space_2)

        self.layout_1.setStretch(2, 1)
#if QT_CONFIG(shortcut)
        self.name_label.setBuddy(self.name)
        self.role_label.setBuddy(self.role)
        self.quote_label.setBuddy(self.quote)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(FirstFoe)

        QMetaObject.connectSlotsByName(FirstFoe)
    # setupUi

    def retranslateUi(self, FirstFoe):
        self.name_label.setText(tr_as(u"of a person", u"Name"))
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(tr_as(u"of a person", u"Name"))
#endif // QT_CONFIG(accessibility)
        self.role_label.setText(tr(u"Role"))
        self.role.setPlaceholderText(tr(u"Who are they to the world?"))
#if QT_CONFIG(accessibility)
        self.role.setAccessibleName(tr(u"Role"))
#endif // QT_CONFIG(accessibility)
        self.quote_label.setText(tr(u"Quote"))
        self.quote.setPlaceholderText(tr(u"Something that they would say"))
#if QT_CONFIG(accessibility)
        self.quote.setAccessibleName(tr(u"Quote"))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
