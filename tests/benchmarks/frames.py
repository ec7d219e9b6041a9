"""Watches a window being painted."""

import time

from PySide6.QtCore import QEvent, QObject


class Frames(QObject):
    def __init__(self, window, touched):
        super().__init__()
        self.window, self.watched = window, [window, touched] if touched else [window]
        self.count = 0
        self.touched_at = None  # the end of the first frame in which that widget was painted
        self._seen = False

    def __enter__(self):
        for widget in self.watched:
            widget.installEventFilter(self)
        return self

    def __exit__(self, *_):
        for widget in self.watched:
            widget.removeEventFilter(self)

    def eventFilter(self, watched, event):
        if watched is not self.window:
            self._seen |= event.type() == QEvent.Type.Paint
        elif event.type() == QEvent.Type.UpdateRequest:
            watched.event(event)
            self.count += 1
            if self._seen and self.touched_at is None:
                self.touched_at = time.perf_counter()
            return True
        return False
