"""Output that cannot be written, a packet's second file, and accents in arguments."""

import os
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

import generator


def run_into(stream, *arguments):
    command = [sys.executable, "-m", "generator", *arguments]
    return subprocess.run(
        command, cwd=Path(__file__).parents[2], stdout=stream, stderr=subprocess.PIPE, encoding="utf-8"
    )


def assert_plain_error(result):
    assert result.returncode == 1
    assert result.stderr.startswith("gen: error: cannot write the output") and result.stderr.count("\n") == 2


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("arguments", ["roll d6 --seed a", "--help", "roll --help", "schema"])
def test_a_full_disk_is_a_plain_error(arguments):
    with Path("/dev/full").open("w") as full:
        assert_plain_error(run_into(full, *arguments.split()))


def test_a_closed_pipe_is_a_plain_error():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        assert_plain_error(run_into(pipe, "roll", "d6", "--seed", "a"))


@pytest.mark.parametrize("extension", ["md", "json", "txt", "HTM"])
def test_a_packet_replaces_both_of_its_files_but_no_other(gen, write, tmp_path, extension):
    def packet(seed, name):
        return gen("packet", "--seed", seed, "--rounds", 1, "--edition", "both", "-o", f"{name}.{extension}")

    theirs = write(f"b-player.{extension}", '{"tier": "My notes"}')
    packet("first", "a")
    assert packet("second", "a").stderr == ""
    assert f"b-player.{extension}: warning" in packet("second", "b").stderr
    assert theirs.read_text() == '{"tier": "My notes"}'
    assert len(list(tmp_path.glob("a*"))) == 2
    assert Path(f"a-player.{extension}").read_bytes() == Path(f"b-player-2.{extension}").read_bytes()


def decomposed(text):
    return unicodedata.normalize("NFD", text)


@pytest.fixture
def accented(write):
    return write(
        decomposed("thé.yaml"),
        """
        tables: {entrée: {rows: [crème, pâté, purée]}}
        sheets: {café: {fields: {hôte: "[[d1000]]", plat: {roll: entrée}, prix: "[[d1000]]"}}}
        """,
    )


@pytest.mark.parametrize(
    "line",
    ["roll entrée -n 9", "café --reroll hôte --set plat=pâté", "sheet café", "play dragons-eye --name Zoé"],
)
def test_accents_count_the_same_however_they_are_typed(gen, accented, line):
    line += " --seed café"
    one, other = (gen.json(*text.split(), "--content", accented) for text in (line, decomposed(line)))
    assert one == other


def test_the_api_takes_accents_either_way(accented):
    content = generator.load(accented)

    def results(form):
        return [
            content.roll(form("entrée"), seed=form("café"), count=9).data,
            content.odds(form("entrée")).data,
            content.handout(form("entrée"), seed=form("café")).data,
            content.sheet(
                form("café"), seed=form("é"), rerolls=[form("hôte")], pins={"plat": form("pâté")}
            ).data,
        ]

    assert results(str) == results(decomposed)
