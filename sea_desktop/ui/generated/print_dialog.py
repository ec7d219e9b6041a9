# Made from forms/print_dialog.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QMetaObject, QSize, Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QHBoxLayout, QLabel, QProgressBar, QPushButton, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from sea_desktop.ui.widgets.pdf_view import PdfView

from sea_desktop.words import tr

class Ui_PrintDialog(object):
    def setupUi(self, PrintDialog):
        if not PrintDialog.objectName():
            PrintDialog.setObjectName(u"PrintDialog")
        PrintDialog.resize(940, 660)
        self.layout_1 = QVBoxLayout(PrintDialog)
        self.layout_1.setSpacing(10)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(16, 16, 16, 16)
        self.layout_2 = QHBoxLayout()
        self.layout_2.setSpacing(16)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.view = PdfView(PrintDialog)
        self.view.setObjectName(u"view")

        self.layout_2.addWidget(self.view)

        self.choices = QWidget(PrintDialog)
        self.choices.setObjectName(u"choices")
        self.choices.setMinimumSize(QSize(290, 0))
        self.choices.setMaximumSize(QSize(290, 16777215))
        self.layout_3 = QVBoxLayout(self.choices)
        self.layout_3.setSpacing(7)
        self.layout_3.setObjectName(u"layout_3")
        self.layout_3.setContentsMargins(0, 0, 0, 0)
        self.what = QLabel(self.choices)
        self.what.setObjectName(u"what")
        self.what.setTextFormat(Qt.TextFormat.PlainText)
        self.what.setProperty(u"role", u"heading")

        self.layout_3.addWidget(self.what)

        self.layout_4 = QFormLayout()
        self.layout_4.setSpacing(8)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.layout_4.setContentsMargins(0, 0, 0, 0)
        self.style_label = QLabel(self.choices)
        self.style_label.setObjectName(u"style_label")
        self.style_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_4.setWidget(0, QFormLayout.ItemRole.LabelRole, self.style_label)

        self.style = QComboBox(self.choices)
        self.style.setObjectName(u"style")
        self.style.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.style.setMinimumContentsLength(16)
        self.style.setMaxVisibleItems(20)

        self.layout_4.setWidget(0, QFormLayout.ItemRole.FieldRole, self.style)

        self.card_size_label = QLabel(self.choices)
        self.card_size_label.setObjectName(u"card_size_label")
        self.card_size_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_4.setWidget(1, QFormLayout.ItemRole.LabelRole, self.card_size_label)

        self.card_size = QComboBox(self.choices)
        self.card_size.setObjectName(u"card_size")
        self.card_size.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.card_size.setMinimumContentsLength(10)
        self.card_size.setMaxVisibleItems(20)

        self.layout_4.setWidget(1, QFormLayout.ItemRole.FieldRole, self.card_size)

        self.paper_label = QLabel(self.choices)
        self.paper_label.setObjectName(u"paper_label")
        self.paper_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_4.setWidget(2, QFormLayout.ItemRole.LabelRole, self.paper_label)

        self.paper = QComboBox(self.choices)
        self.paper.setObjectName(u"paper")
        self.paper.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.paper.setMinimumContentsLength(10)
        self.paper.setMaxVisibleItems(20)

        self.layout_4.setWidget(2, QFormLayout.ItemRole.FieldRole, self.paper)

        self.audience_label = QLabel(self.choices)
        self.audience_label.setObjectName(u"audience_label")
        self.audience_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_4.setWidget(3, QFormLayout.ItemRole.LabelRole, self.audience_label)

        self.audience = QComboBox(self.choices)
        self.audience.setObjectName(u"audience")
        self.audience.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.audience.setMinimumContentsLength(10)
        self.audience.setMaxVisibleItems(20)

        self.layout_4.setWidget(3, QFormLayout.ItemRole.FieldRole, self.audience)

        self.sides_label = QLabel(self.choices)
        self.sides_label.setObjectName(u"sides_label")
        self.sides_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_4.setWidget(4, QFormLayout.ItemRole.LabelRole, self.sides_label)

        self.sides = QComboBox(self.choices)
        self.sides.setObjectName(u"sides")
        self.sides.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.sides.setMinimumContentsLength(10)
        self.sides.setMaxVisibleItems(20)

        self.layout_4.setWidget(4, QFormLayout.ItemRole.FieldRole, self.sides)

        self.language_label = QLabel(self.choices)
        self.language_label.setObjectName(u"language_label")
        self.language_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_4.setWidget(5, QFormLayout.ItemRole.LabelRole, self.language_label)

        self.language = QComboBox(self.choices)
        self.language.setObjectName(u"language")
        self.language.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.language.setMinimumContentsLength(10)
        self.language.setMaxVisibleItems(20)

        self.layout_4.setWidget(5, QFormLayout.ItemRole.FieldRole, self.language)


        self.layout_3.addLayout(self.layout_4)

        self.black = QCheckBox(self.choices)
        self.black.setObjectName(u"black")

        self.layout_3.addWidget(self.black)

        self.large = QCheckBox(self.choices)
        self.large.setObjectName(u"large")

        self.layout_3.addWidget(self.large)

        self.fresh = QCheckBox(self.choices)
        self.fresh.setObjectName(u"fresh")

        self.layout_3.addWidget(self.fresh)

        self.gm_notes = QCheckBox(self.choices)
        self.gm_notes.setObjectName(u"gm_notes")

        self.layout_3.addWidget(self.gm_notes)

        self.book_text = QCheckBox(self.choices)
        self.book_text.setObjectName(u"book_text")

        self.layout_3.addWidget(self.book_text)

        self.fillable = QCheckBox(self.choices)
        self.fillable.setObjectName(u"fillable")

        self.layout_3.addWidget(self.fillable)

        self.sections = QPushButton(self.choices)
        self.sections.setObjectName(u"sections")
        self.sections.setAutoDefault(False)

        self.layout_3.addWidget(self.sections)

        self.message = QLabel(self.choices)
        self.message.setObjectName(u"message")
        self.message.setTextFormat(Qt.TextFormat.PlainText)
        self.message.setProperty(u"role", u"hint")
        self.message.setWordWrap(True)

        self.layout_3.addWidget(self.message)

        self.progress = QProgressBar(self.choices)
        self.progress.setObjectName(u"progress")
        self.progress.setTextVisible(False)

        self.layout_3.addWidget(self.progress)

        self.space_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_3.addItem(self.space_1)

        self.save = QPushButton(self.choices)
        self.save.setObjectName(u"save")
        self.save.setAutoDefault(False)
        self.save.setProperty(u"primary", True)

        self.layout_3.addWidget(self.save)

        self.send = QPushButton(self.choices)
        self.send.setObjectName(u"send")
        self.send.setAutoDefault(False)

        self.layout_3.addWidget(self.send)

        self.viewer = QPushButton(self.choices)
        self.viewer.setObjectName(u"viewer")
        self.viewer.setAutoDefault(False)

        self.layout_3.addWidget(self.viewer)

        self.cancel = QPushButton(self.choices)
        self.cancel.setObjectName(u"cancel")
        self.cancel.setAutoDefault(False)

        self.layout_3.addWidget(self.cancel)

        self.layout_3.setStretch(10, 1)

        self.layout_2.addWidget(self.choices)

        self.layout_2.setStretch(0, 1)

        self.layout_1.addLayout(self.layout_2)

#if QT_CONFIG(shortcut)
        self.style_label.setBuddy(self.style)
        self.card_size_label.setBuddy(self.card_size)
        self.paper_label.setBuddy(self.paper)
        self.audience_label.setBuddy(self.audience)
        self.sides_label.setBuddy(self.sides)
        self.language_label.setBuddy(self.language)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(PrintDialog)

        QMetaObject.connectSlotsByName(PrintDialog)
    # setupUi

    def retranslateUi(self, PrintDialog):
        PrintDialog.setWindowTitle(tr(u"Print or save as PDF"))
        self.style_label.setText(tr(u"Print as"))
#if QT_CONFIG(accessibility)
        self.style.setAccessibleName(tr(u"Print as"))
#endif // QT_CONFIG(accessibility)
        self.card_size_label.setText(tr(u"Card size"))
#if QT_CONFIG(accessibility)
        self.card_size.setAccessibleName(tr(u"Card size"))
#endif // QT_CONFIG(accessibility)
        self.paper_label.setText(tr(u"Paper"))
#if QT_CONFIG(accessibility)
        self.paper.setAccessibleName(tr(u"Paper"))
#endif // QT_CONFIG(accessibility)
        self.audience_label.setText(tr(u"Made for"))
#if QT_CONFIG(accessibility)
        self.audience.setAccessibleName(tr(u"Made for"))
#endif // QT_CONFIG(accessibility)
        self.sides_label.setText(tr(u"Sides"))
#if QT_CONFIG(accessibility)
        self.sides.setAccessibleName(tr(u"Sides"))
#endif // QT_CONFIG(accessibility)
        self.language_label.setText(tr(u"Language"))
#if QT_CONFIG(accessibility)
        self.language.setAccessibleName(tr(u"Language"))
#endif // QT_CONFIG(accessibility)
        self.black.setText(tr(u"Black ink only"))
#if QT_CONFIG(tooltip)
        self.black.setToolTip(tr(u"Bands and emblems are drawn in outline, and portraits in grey."))
#endif // QT_CONFIG(tooltip)
        self.large.setText(tr(u"Large print"))
#if QT_CONFIG(tooltip)
        self.large.setToolTip(tr(u"Sheets are set in one column of 14-point type."))
#endif // QT_CONFIG(tooltip)
        self.fresh.setText(tr(u"Leave the trackers empty"))
#if QT_CONFIG(tooltip)
        self.fresh.setToolTip(tr(u"Wounds, points and what is used once a game are left for a pencil."))
#endif // QT_CONFIG(tooltip)
        self.gm_notes.setText(tr(u"Include the Game Master's notes"))
        self.book_text.setText(tr(u"Include the text from my books"))
#if QT_CONFIG(tooltip)
        self.book_text.setToolTip(tr(u"For your own use. It follows each sheet, and fills the cards of a deck."))
#endif // QT_CONFIG(tooltip)
        self.fillable.setText(tr(u"Fillable fields in the saved PDF"))
        self.save.setText(tr(u"Save as PDF\u2026"))
        self.send.setText(tr(u"Print\u2026"))
        self.viewer.setText(tr(u"Open in the PDF viewer"))
        self.cancel.setText(tr(u"Close"))
    # retranslateUi
