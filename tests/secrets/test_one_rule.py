"""Change anything that is for the GM alone, and nothing that players get changes by a byte."""

import random
import shutil
from functools import cache
from pathlib import Path
from string import Template

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

from generator import files
from generator.cli.main import main
from generator.library.load import load_library

CAMPAIGN = Template(Path(__file__).with_name("campaign.txt").read_text(encoding="utf-8"))
LAYER_BELOW = Template("""
rules:
  old-grudge: {audience: gm, text: $note}
  old-debt: {audience: gm, text: $note, values: {owed: $number}}
sheets:
  crew:
    fields: {traitor: {roll: folk, audience: gm}}
tables:
  # More of the bundled packs' secrets, in place of their own.
  hr-boss-tell: {audience: gm, rows: [$note, "[[hr-given-name]] $who"]}
  hr-dealer: {audience: gm, repeats: true, rows: ["$reads_names"]}
  hr-bolt-hole: {audience: gm, rows: [$note]}
""")
FOLK = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]
VARIANTS = 3

# Each is run for players, and must succeed.
COMMANDS = [
    "handout quay --seed a --chances --format html",
    "handout quay --seed b --format json",
    "handout harsher placard curfew --seed c --format md",
    "handout verdict --cards fold --format html",
    "handout wharf --cards fold --seed a --format html",
    "sheet wharf --seed a --count 12 --format json",
    "sheet wharf --seed b --count 6 --reroll guest --reroll scheme --set spy=$who --format json",
    "sheet wharf --seed c -o out/",
    "sheet notice --seed d --count 3 --format text",
    "sheet crew --seed e --format text",
    "venue --seed f --tier 3 --count 4 --format json",
    "packet --seed g --tier 2 --format md",
    "packet --seed g --tier 2 --party party.yaml --format json",
    "map --seed m --tier 3 --all-rooms --set bolt_hole=$note --set burglary.alarm=$note --format html",
    "map --seed m --tier 2 --all-rooms --reroll plot --pixels 10 -o out/map.dd2vtt",
    "odds verdict --format json",
    "odds gossip",
    "odds honest",
    "play honest --seed h --rounds 3",
    "roll folk --seed i -n 4",
    "list --format json",
    "list --settings --format json",
    "export verdict gossip --to obsidian",
    "export verdict gossip --to foundry -o out",
    "site --pack quay --no-pdf --seed j -o out",
    "build curfew verdict --format html --jobs 1 --seed k -o out",
]
# And each of these must refuse.
REFUSED = [
    "handout ambush --format text",
    "handout deepest --format text",
    "handout old-grudge --format text",
    "roll verdict --seed a",
    "roll moods --seed a",
    "odds rigged",
    "odds day-job",
    "play rigged --seed a",
    "play day-job --seed a",
    "handout house-wins --format text",
]


def secrets(seed):
    """Flags, numbers and looks go by the seed, so that no two neighbours can agree in them by chance."""
    draw = random.Random(seed)
    reads = [
        "{{ cook }}",
        "[[folk]]",
        "[[folk]] and [[folk]]",
        "{{ guest }}",
        "[[by-tier]]",
        "{{ stranger.papers.by }}",
    ]
    rows = [*FOLK, '"{{ mood | default(1) }}"', '"[[by-tier]]"', '"[[folk]]"']
    return {
        "who": FOLK[seed],
        "note": f"Hush{draw.randrange(10**6)}",
        "flag": ["true", "false"][seed % 2],
        "number": 1 + 2 * seed,
        "look": ["saloon", "vault", "zine"][seed],
        "names": ", ".join(draw.sample(FOLK, 1 + seed)),
        "rows": ", ".join(draw.sample(rows, 6)),
        "reads": " ".join(draw.sample(reads, 1 + 2 * seed)),
        "reads_names": "knows" + " [[hr-given-name]]" * 8 * seed,
    }


def run(command, edition):
    """Its exit status, what it prints, and the name and content of each file that it writes."""
    shutil.rmtree("out", ignore_errors=True)
    words = [*command.split(), "--content", "below.yaml", "--content", "campaign.yaml", "--edition", edition]
    result = CliRunner().invoke(main, words, catch_exceptions=False)
    assert "Pango" not in result.stderr, result.stderr  # which skips the test, outside CI
    output = {"status": result.exit_code, "printed": result.stdout}
    for path in sorted(Path("out").rglob("*")):
        if path.suffix == ".pdf":
            output[str(path)] = [page.extract_text() for page in PdfReader(path).pages]
        elif path.is_file() and not path.name.startswith("."):
            output[str(path)] = path.read_bytes()
    return output


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    """Runs a command once with each set of secrets. Each set is loaded only once."""
    folders = [tmp_path_factory.mktemp("campaign") for _ in range(VARIANTS)]
    for seed, folder in enumerate(folders):
        (folder / "campaign.yaml").write_text(CAMPAIGN.substitute(secrets(seed)), encoding="utf-8")
        shutil.copy(files.BUNDLED_TEMPLATES / "starter" / "party.yaml", folder)
        (folder / "below.yaml").write_text(LAYER_BELOW.substitute(secrets(seed)), encoding="utf-8")

    @cache
    def loaded(folder, paths, world):
        return load_library(paths, world=world)

    def load(paths, presets, settings, world):
        assert not presets and not settings
        return loaded(Path.cwd(), tuple(paths), world)

    def runs(command, edition="player"):
        outputs = []
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("generator.use_cases.choices.load_library", load)
            for seed, folder in enumerate(folders):
                patch.chdir(folder)
                outputs.append(run(Template(command).substitute(secrets(seed)), edition))
        return outputs

    return runs


@pytest.mark.parametrize("command", COMMANDS)
def test_what_players_get_does_not_change_with_the_secrets(runs, command):
    first, *others = runs(command)
    assert first["status"] == 0
    assert first["printed"] or len(first) > 2
    for other in others:
        assert [name for name in first | other if first.get(name) != other.get(name)] == []


@pytest.mark.parametrize("command", REFUSED)
def test_what_would_give_a_secret_away_is_refused_to_players_alone(runs, command):
    assert runs(command) == [{"status": 1, "printed": ""}] * VARIANTS
    assert [output["status"] for output in runs(command, "gm")] == [0] * VARIANTS


@pytest.mark.parametrize("command", ["sheet wharf --seed a --format json", "odds verdict", "odds rigged"])
def test_the_secrets_do_change_what_the_gm_gets(runs, command):
    assert len({output["printed"] for output in runs(command, "gm")}) == VARIANTS
