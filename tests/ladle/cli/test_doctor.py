import json
from contextlib import closing

import pytest

from knowledge.store.households import Households
from ladle.cli.main import main


@pytest.fixture(autouse=True)
def _environment(settings, monkeypatch):
    monkeypatch.setenv("LADLE_HOME", str(settings.home))
    for name in ("DATABASE_URL", "REDIS_URL", "TELEGRAM_TOKEN"):
        monkeypatch.delenv(f"LADLE_{name}", raising=False)


def problems(capsys):
    status = main(["doctor", "--json"])
    findings = json.loads(capsys.readouterr().out)
    found = {each["part"]: each["detail"] for each in findings if each["state"] == "problem"}
    assert status == bool(found)
    return found


def test_a_new_home_has_no_problem_and_is_not_made(settings, capsys):
    assert problems(capsys) == {}
    assert not settings.home.exists()


def test_every_wrong_setting_is_named_and_no_secret_shown(monkeypatch, capsys, tmp_path):
    monkeypatch.setenv("LADLE_MESSAGES_PER_MINUTE", "many")
    monkeypatch.setenv("LADLE_DATABASE_URL", f"postgresql://me:hush@/db?host={tmp_path}")
    monkeypatch.setenv("LADLE_REDIS_URL", f"unix://:hush@{tmp_path}/none")
    monkeypatch.setenv("LADLE_SLACK_BOT_TOKEN", "hush")
    found = problems(capsys)
    assert list(found) == ["settings", "database", "redis", "channels"]
    assert "hush" not in str(found)


@pytest.mark.parametrize(
    ("statement", "complaint"),
    [
        ("UPDATE alembic_version SET version_num = '9999'", "newer version"),
        ("INSERT INTO profiles SELECT id, '{' FROM households", "profile of household"),
    ],
)
def test_a_database_that_cannot_be_served_is_a_problem(database, capsys, statement, complaint):
    Households(database).of_user("cli:ann")
    with database.transaction() as connection:
        connection.exec_driver_sql(statement)
    assert complaint in problems(capsys)["database"]


def test_a_damaged_file_is_found_and_a_backup_mends_it(settings, database, capsys, tmp_path):
    file = str(tmp_path / "backup.zip")
    with closing(database):
        Households(database).of_user("cli:ann")
        assert main(["backup", file]) == 0
    assert "1 household, 0 recipes" in capsys.readouterr().out
    with (settings.home / "ladle.db").open("r+b") as damaged:
        damaged.seek(8192)
        damaged.write(b"\xff" * 16384)
    assert "ladle restore" in problems(capsys)["database"]
    assert main(["restore", file, "--replace"]) == 0
    assert "was damaged" in capsys.readouterr().out
    assert problems(capsys) == {}
