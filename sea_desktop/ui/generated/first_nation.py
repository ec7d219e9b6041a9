# Made from forms/first_nation.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import (QCoreApplication, QDate, QDateTime, QLocale,
    QMetaObject, QObject, QPoint, QRect,
    QSize, QTime, QUrl, Qt)
from PySide6.QtGui import (QBrush, QColor, QConicalGradient, QCursor,
    QFont, QFontDatabase, QGradient, QIcon,
    QImage, QKeySequence, QLinearGradient, QPainter,
    QPalette, QPixmap, QRadialGradient, QTransform)
from PySide6.QtWidgets import (QApplication, QSizePolicy, QVBoxLayout, QWidget)

from sea_desktop.ui.widgets.picker import Picker

class Ui_FirstNation(object):
    def setupUi(self, FirstNation):
        if not FirstNation.objectName():
            FirstNation.setObjectName(u"FirstNation")
        self.layout_1 = QVBoxLayout(FirstNation)
        self.layout_1.setSpacing(10)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(20, 14, 20, 14)
        self.nations = Picker(FirstNation)
        self.nations.setObjectName(u"nations")
        self.nations.setProperty(u"field", u"nation")

        self.layout_1.addWidget(self.nations)

        self.layout_1.setStretch(0, 1)

        self.retranslateUi(FirstNation)

        QMetaObject.connectSlotsByName(FirstNation)
    # setupUi

    def retranslateUi(self, FirstNation):
        self.nations.setProperty(u"heading", QCoreApplication.translate("FirstNation", u"Nation", None))
        pass
    # retranslateUi
