# Made from forms/story_page.ui by packaging/compile_forms.py. Do not edit.

from PySide6.QtCore import QMetaObject, Qt
from PySide6.QtWidgets import QComboBox, QFormLayout, QHBoxLayout, QLabel, QLineEdit, QPushButton, QSizePolicy, QSpacerItem, QVBoxLayout

from sea_desktop.ui.links.prose_box import ProseLine
from sea_desktop.ui.widgets.listing import Listing

from sea_desktop.words import tr

class Ui_StoryPage(object):
    def setupUi(self, StoryPage):
        if not StoryPage.objectName():
            StoryPage.setObjectName(u"StoryPage")
        self.layout_1 = QVBoxLayout(StoryPage)
        self.layout_1.setSpacing(10)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(20, 14, 20, 14)
        self.layout_2 = QFormLayout()
        self.layout_2.setSpacing(8)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.name_label = QLabel(StoryPage)
        self.name_label.setObjectName(u"name_label")
        self.name_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_2.setWidget(0, QFormLayout.ItemRole.LabelRole, self.name_label)

        self.name = QLineEdit(StoryPage)
        self.name.setObjectName(u"name")
        self.name.setProperty(u"field", u"name")

        self.layout_2.setWidget(0, QFormLayout.ItemRole.FieldRole, self.name)

        self.type_label = QLabel(StoryPage)
        self.type_label.setObjectName(u"type_label")
        self.type_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_2.setWidget(1, QFormLayout.ItemRole.LabelRole, self.type_label)

        self.layout_3 = QHBoxLayout()
        self.layout_3.setSpacing(8)
        self.layout_3.setObjectName(u"layout_3")
        self.layout_3.setContentsMargins(0, 0, 0, 0)
        self.type = QComboBox(StoryPage)
        self.type.setObjectName(u"type")
        self.type.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.type.setMinimumContentsLength(10)
        self.type.setMaxVisibleItems(20)
        self.type.setProperty(u"field", u"type")

        self.layout_3.addWidget(self.type)

        self.own_type = QLineEdit(StoryPage)
        self.own_type.setObjectName(u"own_type")
        self.own_type.setProperty(u"field", u"own_type")

        self.layout_3.addWidget(self.own_type)

        self.layout_3.setStretch(0, 1)
        self.layout_3.setStretch(1, 1)

        self.layout_2.setLayout(1, QFormLayout.ItemRole.FieldRole, self.layout_3)

        self.start_label = QLabel(StoryPage)
        self.start_label.setObjectName(u"start_label")
        self.start_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_2.setWidget(2, QFormLayout.ItemRole.LabelRole, self.start_label)

        self.start = ProseLine(StoryPage)
        self.start.setObjectName(u"start")
        self.start.setProperty(u"field", u"start")

        self.layout_2.setWidget(2, QFormLayout.ItemRole.FieldRole, self.start)

        self.goal_label = QLabel(StoryPage)
        self.goal_label.setObjectName(u"goal_label")
        self.goal_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_2.setWidget(3, QFormLayout.ItemRole.LabelRole, self.goal_label)

        self.goal = ProseLine(StoryPage)
        self.goal.setObjectName(u"goal")
        self.goal.setProperty(u"field", u"goal")

        self.layout_2.setWidget(3, QFormLayout.ItemRole.FieldRole, self.goal)

        self.suggested_reward_label = QLabel(StoryPage)
        self.suggested_reward_label.setObjectName(u"suggested_reward_label")
        self.suggested_reward_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_2.setWidget(4, QFormLayout.ItemRole.LabelRole, self.suggested_reward_label)

        self.suggested_reward = QLineEdit(StoryPage)
        self.suggested_reward.setObjectName(u"suggested_reward")
        self.suggested_reward.setProperty(u"field", u"suggested_reward")

        self.layout_2.setWidget(4, QFormLayout.ItemRole.FieldRole, self.suggested_reward)


        self.layout_1.addLayout(self.layout_2)

        self.guidance = QLabel(StoryPage)
        self.guidance.setObjectName(u"guidance")
        self.guidance.setTextFormat(Qt.TextFormat.PlainText)
        self.guidance.setProperty(u"role", u"hint")
        self.guidance.setWordWrap(True)

        self.layout_1.addWidget(self.guidance)

        self.steps = Listing(StoryPage)
        self.steps.setObjectName(u"steps")
        self.steps.setProperty(u"field", u"steps")

        self.layout_1.addWidget(self.steps)

        self.layout_4 = QHBoxLayout()
        self.layout_4.setSpacing(8)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setContentsMargins(0, 0, 0, 0)
        self.space_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_4.addItem(self.space_1)

        self.split = QPushButton(StoryPage)
        self.split.setObjectName(u"split")
        self.split.setAutoDefault(False)

        self.layout_4.addWidget(self.split)

        self.finish = QPushButton(StoryPage)
        self.finish.setObjectName(u"finish")
        self.finish.setAutoDefault(False)

        self.layout_4.addWidget(self.finish)

        self.layout_4.setStretch(0, 1)

        self.layout_1.addLayout(self.layout_4)

        self.heroes = Listing(StoryPage)
        self.heroes.setObjectName(u"heroes")
        self.heroes.setProperty(u"field", u"heroes")

        self.layout_1.addWidget(self.heroes)

        self.space_2 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_1.addItem(self.space_2)

        self.layout_1.setStretch(5, 1)
#if QT_CONFIG(shortcut)
        self.name_label.setBuddy(self.name)
        self.type_label.setBuddy(self.type)
        self.start_label.setBuddy(self.start)
        self.goal_label.setBuddy(self.goal)
        self.suggested_reward_label.setBuddy(self.suggested_reward)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(StoryPage)

        QMetaObject.connectSlotsByName(StoryPage)
    # setupUi

    def retranslateUi(self, StoryPage):
        self.name_label.setText(tr(u"Name"))
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(tr(u"Name"))
#endif // QT_CONFIG(accessibility)
        self.type_label.setText(tr(u"Type"))
#if QT_CONFIG(accessibility)
        self.type.setAccessibleName(tr(u"Type"))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.own_type.setAccessibleName(tr(u"Your own type"))
#endif // QT_CONFIG(accessibility)
        self.own_type.setPlaceholderText(tr(u"Your own type"))
        self.start_label.setText(tr(u"Start"))
        self.start.setPlaceholderText(tr(u"How does it begin?"))
#if QT_CONFIG(accessibility)
        self.start.setAccessibleName(tr(u"Start"))
#endif // QT_CONFIG(accessibility)
        self.goal_label.setText(tr(u"Goal"))
        self.goal.setPlaceholderText(tr(u"The action that ends it"))
#if QT_CONFIG(accessibility)
        self.goal.setAccessibleName(tr(u"Goal"))
#endif // QT_CONFIG(accessibility)
        self.suggested_reward_label.setText(tr(u"Reward"))
        self.suggested_reward.setPlaceholderText(tr(u"A suggestion, if you have one; each player chooses"))
#if QT_CONFIG(accessibility)
        self.suggested_reward.setAccessibleName(tr(u"Reward"))
#endif // QT_CONFIG(accessibility)
        self.steps.setProperty(u"heading", tr(u"Steps"))
        self.steps.setProperty(u"emptyText", tr(u"Players are told only the very next Step."))
        self.split.setText(tr(u"Split into Parts"))
        self.finish.setText(tr(u"Finish the Story"))
        self.heroes.setProperty(u"heading", tr(u"Heroes taking part"))
        self.heroes.setProperty(u"emptyText", tr(u"This campaign has no Heroes yet."))
        pass
    # retranslateUi
