"""The manual's commands, YAML and Python are run as a reader would run them: in order, in an empty folder."""

import re
import shlex
from pathlib import Path

import click
import pytest

from generator.cli.main import main
from generator.rules.expression_parser import parse_expression
from generator.rules.filters import FILTERS
from generator.rules.unrolled import Unrolled
from generator.rules.values import show

CLONE = Path(__file__).parent.parent
PAGES = [CLONE / "README.md", *sorted((CLONE / "docs").glob("*.md"))]
FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMANDS = main.list_commands(click.Context(main))


def text_of(page):
    return page.read_text(encoding="utf-8")


def run_line(line, gen, monkeypatch):
    words = shlex.split(line, comments=True)
    if words[:1] == ["cd"]:
        monkeypatch.chdir(words[1])
    elif words[-2:-1] == [">"]:
        text = words[1].replace("\\n", "\n") if words[0] == "printf" else gen(*words[1:-2]).stdout
        Path(words[-1]).write_text(text, encoding="utf-8")
    elif words:
        assert words[0] == "gen", f"put `{line}` in a console block, which is not run"
        gen(*words[1:])


@pytest.mark.parametrize(
    "page", [p for p in PAGES if re.search("```(sh|yaml|python)", text_of(p))], ids=lambda p: p.name
)
def test_the_examples_work(page, gen, monkeypatch, write):
    for language, block in FENCE.findall(text_of(page)):
        if named := re.match(r"(?:# |/\* )([\w/.-]+\.\w+)(?: \*/)?\n", block) if language != "sh" else None:
            write(
                Path.cwd() / named[1],
                (block if language in ("yaml", "css") else block[named.end() :]).encode(),
            )
        if language == "yaml":
            gen("check", named[1] if named else write("unnamed/example.yaml", block.encode()))
        elif language == "python":
            exec(block, {})
        elif language == "sh":
            for line in block.replace("\\\n", " ").splitlines():
                run_line(line, gen, monkeypatch)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`]*`", "", FENCE.sub("", text_of(page)))
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.+)$", text_of(path), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in headings]


def test_the_readme_and_the_index_list_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in text_of(PAGES[0])] == []
    index = text_of(CLONE / "docs/README.md")
    assert [page.name for page in PAGES[1:] if f"({page.name})" not in index] == ["README.md"]


def test_every_picture_is_used_and_small():
    manual = "".join(map(text_of, PAGES))
    for picture in (CLONE / "docs/pictures").glob("*.png"):
        assert f"pictures/{picture.name}" in manual
        assert picture.stat().st_size < 160_000, picture.name


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_an_example_and_a_line_in_the_manual(gen, name):
    assert re.search(rf"Examples?:\n.*gen {name}\b", gen(name, "--help").stdout)
    assert f"`gen {name}" in text_of(CLONE / "docs/commands.md")


def test_the_table_of_filters_is_whole_and_true(bundled):
    frame = Unrolled(bundled).frame()
    table = text_of(CLONE / "docs/expressions.md").partition("## Filters")[2]
    assert [name for name in FILTERS if not re.search(rf"`{name}[`(]", table)] == []
    examples = re.findall(r" \| `([^`]+)` \| (.+) \|$", table, re.MULTILINE)
    assert len(examples) > 10
    for source, result in examples:
        assert show(parse_expression(source.replace("\\|", "|")).evaluate(frame)) == result
