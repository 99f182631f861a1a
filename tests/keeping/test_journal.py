"""`gen log` and `gen ledger`: the reckoning, the file, and that nothing in it is ever lost."""

import errno
import os
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

from generator.library.shapes.journal import read_journal, read_terms, write_terms
from generator.rules.journal import Terms
from generator.rules.standing import Standing

JOURNAL = Path("content/journal.yaml")
DEBT = ("--day", 3, "--owes", "Nessa=200 gp", "--interest", "10% a week")


def owed(gen, day):
    return [debt["owed"] for debt in gen.json("ledger", "--day", day)["debts"]]


def test_interest_is_added_at_the_end_of_each_whole_period(gen, goose):
    gen("log", "goose", *DEBT, "--barred", "Nessa")
    assert [owed(gen, day) for day in (2, 3, 9, 10, 16, 17)] == [
        [],
        [20000],
        [20000],
        [22000],
        [22000],
        [24200],
    ]
    gen("log", "goose", "--between", "--day", 12, "--paid", "nessa=50 gp")
    assert [owed(gen, day) for day in (11, 12, 17)] == [[22000], [17000], [18700]]
    ledger = gen.json("ledger")
    assert (ledger["day"], ledger["unit"], ledger["bans"]) == (12, "cp", [{"who": "Nessa", "venue": "goose"}])
    gen("log", "goose", "--day", 17, "--paid", "Nessa=187", "--unbarred", "Nessa")
    ledger = gen.json("ledger")
    assert ledger["debts"] == ledger["bans"] == [] and goose.packet()["visit"]["night"] == 3


def test_a_debt_takes_the_houses_own_terms(gen, goose):
    gen("log", "goose", "--owes", "Jo=100")
    terms = goose.rolled["terms"]
    [debt] = gen.json("ledger", "--day", 8)["debts"]
    assert (terms["period"], debt["to"], debt["owed"]) == (
        "week",
        terms["lender"],
        100 * (100 + int(terms["interest"])),
    )


@pytest.mark.parametrize("seed", range(30))
def test_the_reckoning_agrees_with_counting_day_by_day(bundled, seed):
    chance = random.Random(seed)
    percent, period, balance = chance.randint(0, 40), chance.choice([1, 7, 30]), chance.randint(1, 99_999)
    lines = [f"- {{venue: a, day: 1, owes: 'Jo={balance} cp at {percent}% every {period} days'}}"]
    for day in range(2, 70):
        if (day - 1) % period == 0:
            balance += balance * percent // 100
        if balance > 1 and chance.random() < 0.1:
            payment = chance.randint(1, min(balance - 1, 10**9))
            lines.append(f"- {{venue: a, night: none, day: {day}, paid: 'Jo={payment} cp'}}")
            balance -= payment
    problems = []
    journal = read_journal("journal:\n" + "\n".join(lines), "journal.yaml", problems)
    assert problems == []
    assert [debt.owed for debt in Standing(journal.entries, bundled.world.coinage, 69).debts] == [balance]


@pytest.mark.parametrize(
    ("typed", "terms"),
    [
        ("10% a week", Terms("10", 7)),
        ("10 % Weekly", Terms("10", 7)),
        ("2,5% per month", Terms("2.5", 30)),
        ("5%/day", Terms("5", 1)),
        ("5% every 2 weeks", Terms("5", 14)),
        ("none", Terms()),
    ],
)
def test_interest_as_people_write_it(typed, terms):
    assert read_terms(typed) == terms == read_terms(write_terms(terms))


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (("--owes", "Jo=lots"), "--owes: error: `lots` is not a sum"),
        (("--owes", "Jo=-5 gp"), "not a sum"),
        (("--owes", "Jo=$5"), "not a sum"),
        (("--owes", "200 gp"), "--owes: error"),
        (("--owes", "Jo=5", "--interest", "steep"), "--interest: error"),
        (("--paid", "Nesa=5"), "Did you mean `Nessa`?"),
        (("--paid", "Nessa=500"), "owes only 200 gp"),
        (("--paid", "Nessa=5", "--day", 2), "owes nothing on day 2"),
        (("--unbarred", "Nessa"), "is not barred"),
        (("--heat", 6), "ends at 5"),
        (("--plot", "No Such Plot"), "--plot: error"),
        (("--note", "x" * 2001), "limit"),
    ],
)
def test_a_mistake_leaves_the_journal_as_it_was(gen, goose, options, said):
    gen("log", "goose", *DEBT)
    before = JOURNAL.read_bytes()
    assert said in gen("log", "goose", *options, status=1).stderr
    assert JOURNAL.read_bytes() == before


def test_a_name_that_looks_like_a_slip_is_queried(gen, goose):
    gen("log", "goose", *DEBT)
    assert "Did you mean `Nessa`?" in gen("log", "goose", "--barred", "Nesa").stderr
    assert "Did you mean `goose`?" in gen("log", "gose", status=1).stderr


def test_a_journal_typed_by_hand_is_read_and_keeps_its_comments(gen, goose, write):
    typed = """\
        # Our Tuesday game
        journal:
          - venue: Goose   # the first night
            Day: 3
            ending: 4
            owes: {Nessa: 200}
            interest: 10% weekly
            barred: Nessa, Fitch
            favor: "GM: the cashier is a spy"
        """
    write(JOURNAL, typed)
    before = JOURNAL.read_text("utf-8")
    assert owed(gen, 17) == [24200] and len(gen.json("ledger")["bans"]) == 2
    assert goose.packet()["since"]["next_time"] == goose.rolled["plot"]["endings"][3]["next_time"]
    assert "spy" in gen("ledger", "--format", "text").stdout
    assert "spy" not in gen("ledger", "--format", "text", "--edition", "player").stdout

    gen("log", "goose", "--day", 17, "--paid", "Nessa=42")
    assert JOURNAL.read_text("utf-8").startswith(before)
    assert "Nessa: 42 gp" in gen("log", "goose", "--undo").stdout
    assert JOURNAL.read_text("utf-8") == before

    write(JOURNAL, typed.replace("200", "plenty"))
    assert re.search(r"journal.yaml:6:\d+: error: `plenty`", gen("check", status=1).stderr)
    gen("venue", "--format", "json")


def test_an_entry_that_a_later_one_needs_is_not_taken_back(gen, goose):
    gen("log", "goose", *DEBT)
    gen("log", "goose", "--paid", "Nessa=5")
    assert "later one" in gen("log", "goose", "--undo", "--night", 1, status=1).stderr
    for _ in range(2):
        gen("log", "goose", "--undo")
    assert "nothing is logged" in gen("log", "goose", "--undo", status=1).stderr
    assert "night 1" in gen("log", "goose").stdout


def test_the_ledger_outlives_the_kept_file(gen, goose):
    gen("log", "goose", *DEBT)
    goose.path.unlink()
    assert owed(gen, 17) == [24200]


def test_the_players_ledger_holds_nothing_of_the_gms(gen, goose):
    def ledgers(*secrets):
        gen("log", "goose", *DEBT, "--grudge", "The porter's <b>toe</b>", *secrets)
        found = [
            gen("ledger", "--edition", "player", "--format", form, "-o", "-").stdout
            for form in ("md", "html", "json")
        ]
        gen("log", "goose", "--undo")
        return found

    plain = ledgers()
    assert "&lt;b&gt;toe" in plain[1]
    assert (
        ledgers("--note", "A spy", "--secret-grudge", "A feud", "--ending", "ignored", "--heat", 3) == plain
    )


def test_a_file_of_the_gms_called_journal_stays(gen, goose, write):
    write(JOURNAL, "tables: {omens: {rows: [A crow]}}\n")
    assert "not a journal" in gen("log", "goose", status=1).stderr
    assert JOURNAL.read_text() == "tables: {omens: {rows: [A crow]}}\n"


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_full_disk_leaves_the_files_whole(gen, goose, monkeypatch, step):
    gen("log", "goose", *DEBT)
    before = {path: path.read_bytes() for path in Path("content").rglob("*") if path.is_file()}

    def full(*arguments, **options):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, step, full)
    for command in (("log", "goose"), ("goose", "--reroll", "name", "--keep", "goose", "--format", "json")):
        assert "The file is as it was" in gen(*command, status=1).stderr
    assert {path: path.read_bytes() for path in Path("content").rglob("*") if path.is_file()} == before


def test_a_kill_in_mid_write_leaves_the_journal_whole(gen, goose):
    gen("log", "goose", *DEBT)
    before = JOURNAL.read_bytes()
    dies = "import os; os.fsync = lambda fd: os._exit(9); from generator.cli.main import run; run()"
    assert subprocess.run([sys.executable, "-c", dies, "log", "goose"], check=False).returncode == 9
    assert JOURNAL.read_bytes() == before
    assert "night 2" in gen("log", "goose").stdout
    gen("check", "--strict")


def test_commands_at_once_all_reach_the_journal(gen, goose):
    words = [sys.executable, "-m", "generator", "log", "goose", "--owes"]
    running = [subprocess.Popen([*words, f"{who}=5"], stdout=subprocess.PIPE) for who in ("Al", "Bo", "Cy")]
    told = sorted(process.communicate()[0].split()[2] for process in running)
    assert told == [b"1", b"2", b"3"]
    assert sorted(debt["who"] for debt in gen.json("ledger")["debts"]) == ["Al", "Bo", "Cy"]


def test_a_curled_apostrophe_makes_no_second_character(gen, goose):
    gen("log", "goose", "--owes", "O'Hara=200 gp", "--barred", "O'Hara")
    gen("log", "goose", "--between", "--paid", "O’Hara=50 gp", "--unbarred", "o’hara")
    assert owed(gen, 1) == [15000] and gen.json("ledger")["bans"] == []
