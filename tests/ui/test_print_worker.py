import threading

from sea_desktop.printing.job import Job
from sea_desktop.ui.print_worker import PrintWorker, Request
from tests.support import example, sheet_of


def test_a_job_that_cannot_be_sent_fails_and_the_next_is_drawn(qtbot, monkeypatch):
    worker, drawn, failures, faults = PrintWorker(), [], [], []
    monkeypatch.setattr(threading, "excepthook", faults.append)
    for sheet in (lambda: "cannot be pickled", sheet_of(example("hero-2e"))):
        worker.submit(Request(Job((sheet,)), drawn.append, failures.append))
    try:
        qtbot.waitUntil(lambda: bool(drawn), timeout=60_000)
    finally:
        worker.close()
    assert failures == ["Sea Desktop met a fault of its own."]
    assert len(faults) == 1 and drawn[0].pdf.startswith(b"%PDF")


def test_a_helper_that_is_stopped_as_it_starts_holds_up_nothing(qtbot):
    worker, drawn, failures = PrintWorker(), [], []
    job = Job((sheet_of(example("hero-2e")),))
    worker.withdraw(worker.submit(Request(job, drawn.append, failures.append)), stop=True)
    worker.submit(Request(job, drawn.append, failures.append))
    qtbot.waitUntil(lambda: bool(drawn or failures), timeout=60_000)
    worker.close()
    assert len(drawn) == 1 and not failures
