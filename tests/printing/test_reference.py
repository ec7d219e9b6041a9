"""The one-page rules references."""

import pickle
import subprocess
import sys

import pytest

from sea_desktop.printing.job import Job, Options
from sea_desktop.printing.render import render
from sea_desktop.rules.editions import reference_sheet
from tests.printing.reading import assert_legible, page_texts
from tests.printing.test_every_section import Page


@pytest.mark.parametrize("options", [Options("a4"), Options("letter"), Options(blank=True)])
@pytest.mark.parametrize(("edition", "rule"), [(1, "12k6 is 10k8"), (2, "5 Raises to reload")])
def test_a_reference_is_one_page_with_every_rule(edition, rule, options):
    sheet = reference_sheet(edition)
    pdf = render(pickle.loads(pickle.dumps(Job((sheet,), options)))).pdf
    (page,) = page_texts(pdf)
    texts = [rule, *(line.text for section in sheet.stat_block().sections for line in section.lines)]
    assert [text for text in texts if not Page([page]).has(text)] == []
    assert "unofficial" in page
    assert_legible(pdf)


def test_the_window_can_have_one_without_reportlab():
    code = (
        "import sys; from sea_desktop.rules.editions import reference_sheet; "
        "reference_sheet(1); reference_sheet(2); sys.exit('reportlab' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
