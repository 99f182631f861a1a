"""Every example in --help is shown, and runs."""

import shlex
from pathlib import Path

import click
import pytest

from generator.cli.examples import EXAMPLES, FEATURED
from generator.cli.main import COMMANDS, main

# These run for long, or for ever, so their words are only parsed. Their own tests run the commands.
ONLY_PARSED = {"build", "desk", "serve", "site"}


def test_the_featured_sheets_come_first(gen):
    listed = gen("--help").stdout.partition("Commands:\n")[2].splitlines()
    assert [line.split()[0] for line in listed[:2]] == ["venue", "pit-boss"] == list(FEATURED)


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_shows_its_examples(gen, name):
    shown = gen(name, "--help").stdout
    assert [line for line in EXAMPLES[name] if line not in shown] == []


@pytest.mark.parametrize("line", [line for lines in EXAMPLES.values() for line in lines])
def test_an_example_runs(gen, write, bundled, line):
    write("my-tables.yaml", "tables:\n  omens: {title: Omens, rows: [A crow, A comet]}")
    write("notes.md", "d2 Omens\n1 A crow\n2 A comet\n")
    write("Vault/Omens.md", "d2 Omens\n1 A crow\n2 A comet\n")
    write("last-hand.yaml", (Path(__file__).parents[2] / "docs/examples/last-hand.yaml").read_bytes())
    words = shlex.split(line.removeprefix('eval "$(').removesuffix(')"').removesuffix("| source"))[1:]
    words = ["venue" if word == "ID" else word for word in words]
    command = main.get_command(click.Context(main), words[0])
    if words[0] in ONLY_PARSED:
        parsed = command.make_context(words[0], words[1:]).params
        assert {*parsed.get("ids", ()), *parsed.get("packs", ())} <= {*bundled.items, "own"}
        return
    if "goose" in words:
        gen("venue", "--tier", 2, "--keep", "goose", "--format", "json")
    if {"--format", "-o"} <= {name for param in command.params for name in param.opts}:  # typesetting is slow
        words = [word for word in words if word != "--booklet"] + ["-o", "out.md"]
    assert gen(*words, input="d2 Omens\n1 A crow\n2 A comet\n").stdout
