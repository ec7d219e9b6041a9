"""`import`."""

from sea_desktop.cli.main import main
from sea_desktop.exchange.sharing import campaign_zip, character_file
from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.documents import read_document
from tests.exchange.campaigns import secretive_campaign


def test_a_character_file_prints_and_comes_back(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    campaign = secretive_campaign(tmp_path / "campaign")
    (tmp_path / "sent").write_bytes(character_file(campaign.get("hero"), campaign, for_players=False))
    assert main(["pdf", "sent", "-o", "sheet.pdf"]) == 0
    assert main(["import", "sheet.pdf", "-o", "back.sea.json"]) == 0
    assert capsys.readouterr().err == ""
    assert (tmp_path / "portraits" / read_document(tmp_path / "back.sea.json").portrait).is_file()


def test_several_documents_make_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    campaign = secretive_campaign(tmp_path / "campaign")
    (tmp_path / "all.zip").write_bytes(campaign_zip(campaign).data)
    assert main(["import", "all.zip", "-o", "copy"]) == 0
    assert Campaign.open(tmp_path / "copy").summaries() == campaign.summaries()


def test_a_failure_writes_nothing(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    campaign = secretive_campaign(tmp_path / "campaign")
    (tmp_path / "all.zip").write_bytes(campaign_zip(campaign).data)
    (tmp_path / "cut.zip").write_bytes(campaign_zip(campaign).data[:-40])
    (tmp_path / "hero").write_bytes(character_file(campaign.get("hero"), campaign, for_players=False))
    before = set(tmp_path.rglob("*"))
    for file, output in ("cut.zip", "out"), ("all.zip", "campaign"), ("hero", "campaign"), ("hero", "no/out"):
        assert main(["import", file, "-o", output]) == 2
        assert capsys.readouterr().err.count("\n") == 1
    assert set(tmp_path.rglob("*")) == before
