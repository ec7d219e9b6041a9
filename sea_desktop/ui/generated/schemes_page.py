# Made from forms/schemes_page.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QMetaObject, Qt
from PySide6.QtWidgets import QLabel, QSizePolicy, QSpacerItem, QVBoxLayout

from sea_desktop.ui.canvas.canvas import Canvas
from sea_desktop.ui.widgets.listing import Listing

from sea_desktop.words import tr

class Ui_SchemesPage(object):
    def setupUi(self, SchemesPage):
        if not SchemesPage.objectName():
            SchemesPage.setObjectName(u"SchemesPage")
        self.layout_1 = QVBoxLayout(SchemesPage)
        self.layout_1.setSpacing(10)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(20, 14, 20, 14)
        self.schemes = Listing(SchemesPage)
        self.schemes.setObjectName(u"schemes")
        self.schemes.setProperty(u"field", u"schemes")

        self.layout_1.addWidget(self.schemes)

        self.details = Canvas(SchemesPage)
        self.details.setObjectName(u"details")

        self.layout_1.addWidget(self.details)

        self.pool = QLabel(SchemesPage)
        self.pool.setObjectName(u"pool")
        self.pool.setTextFormat(Qt.TextFormat.PlainText)
        self.pool.setProperty(u"role", u"hint")
        self.pool.setWordWrap(True)

        self.layout_1.addWidget(self.pool)

        self.ledger = Listing(SchemesPage)
        self.ledger.setObjectName(u"ledger")
        self.ledger.setProperty(u"field", u"ledger")

        self.layout_1.addWidget(self.ledger)

        self.organisation = Listing(SchemesPage)
        self.organisation.setObjectName(u"organisation")

        self.layout_1.addWidget(self.organisation)

        self.space_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_1.addItem(self.space_1)

        self.layout_1.setStretch(5, 1)

        self.retranslateUi(SchemesPage)

        QMetaObject.connectSlotsByName(SchemesPage)
    # setupUi

    def retranslateUi(self, SchemesPage):
        self.schemes.setProperty(u"heading", tr(u"Schemes"))
        self.schemes.setProperty(u"emptyText", tr(u"A Scheme is a plan with Influence invested in it. Success returns twice the stake; failure loses it."))
        self.ledger.setProperty(u"heading", tr(u"Influence ledger"))
        self.organisation.setProperty(u"heading", tr(u"Organisation"))
        self.organisation.setProperty(u"emptyText", tr(u"Nobody serves this Villain yet. Spend Influence to hire Villains and Squads."))
        pass
    # retranslateUi
