# Made from forms/cast_page.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLineEdit, QSizePolicy, QSpacerItem, QSpinBox, QVBoxLayout

from sea_desktop.ui.widgets.listing import Listing
from sea_desktop.ui.widgets.table import Table

class Ui_CastPage(object):
    def setupUi(self, CastPage):
        if not CastPage.objectName():
            CastPage.setObjectName(u"CastPage")
        self.layout_1 = QVBoxLayout(CastPage)
        self.layout_1.setSpacing(10)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(20, 14, 20, 14)
        self.cast = Listing(CastPage)
        self.cast.setObjectName(u"cast")
        self.cast.setProperty(u"field", u"cast")

        self.layout_1.addWidget(self.cast)

        self.layout_2 = QHBoxLayout()
        self.layout_2.setSpacing(8)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.label_1 = QLabel(CastPage)
        self.label_1.setObjectName(u"label_1")
        self.label_1.setTextFormat(Qt.TextFormat.PlainText)
        self.label_1.setProperty(u"role", u"heading")

        self.layout_2.addWidget(self.label_1)

        self.space_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_2.addItem(self.space_1)

        self.search = QLineEdit(CastPage)
        self.search.setObjectName(u"search")
        self.search.setClearButtonEnabled(True)

        self.layout_2.addWidget(self.search)

        self.copies_label = QLabel(CastPage)
        self.copies_label.setObjectName(u"copies_label")
        self.copies_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_2.addWidget(self.copies_label)

        self.copies = QSpinBox(CastPage)
        self.copies.setObjectName(u"copies")
        self.copies.setMinimum(1)
        self.copies.setMaximum(50)
        self.copies.setMinimumSize(QSize(70, 0))
        self.copies.setMaximumSize(QSize(110, 16777215))

        self.layout_2.addWidget(self.copies)

        self.layout_2.setStretch(1, 1)

        self.layout_1.addLayout(self.layout_2)

        self.choices = Table(CastPage)
        self.choices.setObjectName(u"choices")
        self.choices.setMinimumSize(QSize(0, 120))

        self.layout_1.addWidget(self.choices)

        self.layout_1.setStretch(0, 1)
        self.layout_1.setStretch(2, 1)
#if QT_CONFIG(shortcut)
        self.copies_label.setBuddy(self.copies)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(CastPage)

        QMetaObject.connectSlotsByName(CastPage)
    # setupUi

    def retranslateUi(self, CastPage):
        self.cast.setProperty(u"heading", QCoreApplication.translate("CastPage", u"Cast", None))
        self.cast.setProperty(u"emptyText", QCoreApplication.translate("CastPage", u"Add opponents from the list below. Each copy has its own name and Wounds, and the original is left alone.", None))
        self.label_1.setText(QCoreApplication.translate("CastPage", u"In the campaign", None))
#if QT_CONFIG(accessibility)
        self.search.setAccessibleName(QCoreApplication.translate("CastPage", u"Search", None))
#endif // QT_CONFIG(accessibility)
        self.search.setPlaceholderText(QCoreApplication.translate("CastPage", u"Search", None))
        self.copies_label.setText(QCoreApplication.translate("CastPage", u"Copies", None))
#if QT_CONFIG(accessibility)
        self.copies.setAccessibleName(QCoreApplication.translate("CastPage", u"Copies", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.choices.setAccessibleName(QCoreApplication.translate("CastPage", u"In the campaign", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
