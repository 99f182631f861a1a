import re
from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from pypdf import PdfReader

from generator.chance.cards import Card
from generator.compose.aids.lettering import printed
from generator.compose.handouts import handout_document, printable_items
from generator.compose.mechanics.presenter import presenter
from generator.compose.mechanics.showdown_hands import poker_hands
from generator.library.game_rules import rules_of
from generator.library.load import layers, load_library, with_settings
from generator.markup import plain, spans
from generator.problems import Place
from generator.render.formats import render
from generator.render.setup import PageSetup
from generator.rules.aid import Aid
from generator.rules.items import Game, Setting


def rules_with(library, id, **changes):
    settings = [Setting(f"{id}.{name}", str(value), Place("test")) for name, value in changes.items()]
    library = with_settings(library, settings=settings)
    return rules_of(library, library.get(id, Game))


def words(gen, *arguments):
    return " ".join(gen("handout", *arguments, "--format", "text").stdout.split())


@pytest.mark.parametrize("edition", ["gm", "player"])
def test_every_aid_prints_with_nothing_left_blank_or_given_away(bundled, edition):
    aids = [aid for aid in bundled.all(Aid) if edition == "gm" or not aid.gm_only]
    assert {f"{game.id}-reference" for game in bundled.all(Game)} <= {aid.id for aid in aids}
    for at, aid in enumerate(aids):
        tier = at % 4 + 1 if aid.sheets else None
        document = handout_document(bundled, [aid.id], edition, tier=tier, seed="quiet-owl")
        for format in ("md", "text", "html")[: 3 if at % 9 == 0 else 2]:
            text = render(document, format, PageSetup()).decode().rpartition("</style>")[2]
            assert len(text) > 40 and not re.search(r"‹|\{\{|\]\((die|card):|ask the GM", text), aid.id
        assert edition == "gm" or "quiet-owl" not in render(document, "json", PageSetup()).decode()


@pytest.mark.parametrize(
    ("id", "setting", "shown"),
    [
        ("dragons-eye-reference", "eye_returns=7", "Brannoch takes back 70 gp"),
        ("chopping-copper-mat", "split_returns=19", "19 back for each coin"),
        ("chopping-copper-reference", "bet_before_mark=true", "1. Bets go down blind"),
        ("heat-tracker", "busted_at=7", "(4) (5) (6) Pressured"),
        ("gm-screen", "house-heat.walk_minutes=45", "45 minutes"),
        ("poker-hands", "jokers=0", "42,504 possible hands"),
        ("dramatic-gambling-flow", "fold_percent=25", "A fold costs 25% of the stake"),
    ],
)
def test_a_changed_setting_changes_the_aid(gen, id, setting, shown):
    assert shown in words(gen, id, "--set", setting)


def covers(label, double, aces, total):
    *marks, span = plain(label).split()
    low, _, high = span.partition("–")
    kind = ("double" in marks, marks.count("soft"))
    return kind == (double, aces) and int(low) <= total <= int(high or low)


@pytest.mark.parametrize("changes", [{}, {"dealer_stands": 19, "max_hits": 2, "eye_returns": 6}])
def test_following_the_strategy_card_earns_exactly_what_best_play_does(bundled, changes):
    rules = rules_with(bundled, "dragons-eye", **changes)
    names = {"corner": "", "hit": "B", "stand": "S", "soft": "soft", "double": "double"}
    card = presenter("target").tables["strategy"].build(rules, names)

    @cache
    def place(hand, is_dealer):
        labels = [column.header for column in card.columns[1:]] if is_dealer else [r[0] for r in card.rows]
        held = hand.double and not is_dealer, (rules.total(hand) - hand.pips) // 10, rules.total(hand)
        [at] = [at for at, label in enumerate(labels) if covers(label, *held)]
        return at

    @cache
    def earned(hand, left, dealer):
        if left and hand.pips <= rules.target:
            cell = plain(card.rows[place(hand, False)][place(dealer, True) + 1])
            if cell != "S" and left >= int(cell[1:] or 1):
                later = (hand._replace(pips=hand.pips + face) for face in range(1, 7))
                return sum(earned(one, left - 1, dealer) for one in later) / 6
        return rules.strategy.worth(hand, 0, dealer)

    pairs = product(rules.openings.items(), repeat=2)
    total = sum(a * b * earned(hand, rules.max_hits, dealer) for (hand, a), (dealer, b) in pairs)
    assert total / Fraction(100 * 100) == rules.expected()


def test_the_claim_table_has_the_chance_of_three_among_nine(bundled):
    table = (
        presenter("bluff")
        .tables["claims"]
        .build(rules_with(bundled, "liars-skull"), {"corner": "", "players": "at it"})
    )
    assert (table.columns[3].header, table.rows[2][0]) == ("4 at it", "3")
    assert table.rows[2][3] == f"{round(100 * 898223 / 5038848)}%"


@pytest.mark.parametrize(("jokers", "kinds"), [(0, 7), (2, 8)])
def test_each_ranked_hand_is_shown_by_real_cards_that_make_it(bundled, jokers, kinds):
    rules = rules_with(bundled, "saloon-poker", jokers=jokers)
    hands = list(poker_hands(rules))
    assert len(hands) == kinds
    for hand in hands:
        names = [span.text for span in spans(hand.member("example")) if span.link]
        cards = tuple(Card(name) if name == "Joker" else Card(name[:-1], name[-1]) for name in names)
        assert len(set(cards)) == 5 and set(cards) <= set(rules.deck)
        assert rules.hand_name(cards) == hand.member("name").lower()


def test_a_prop_is_filled_in_from_the_same_venue_and_takes_pins(gen):
    venue = gen.json("venue", "--seed", "fox", "--tier", "3")["sheets"][0]["fields"]
    pins = "--set", "guest=<Nessa>", "--set", "debt=1200", "--set", "boss.name=Maud"
    marker = words(gen, "debt-marker", "--seed", "fox", "--tier", "3", "--edition", "player", *pins)
    assert all(text in marker for text in (venue["name"], "<Nessa>", "1,200 gp", "Maud"))
    assert "fox" not in marker
    assert venue["boss"]["name"] in words(gen, "invitation", "--seed", "fox", "--tier", "3")
    assert "Did you mean `guest`?" in gen("handout", "invitation", "--set", "gust=x", status=1).stderr


def test_an_aid_keeps_secret_fields_and_tables_from_players(gen, write):
    write(
        "content/a.yaml",
        """
        tables:
          plots: {audience: gm, rows: [hemlock]}
        sheets:
          inn: {fields: {name: The Crow, cellar: {text: smugglers, audience: gm}}}
        aids:
          sign:
            sheet: inn
            layout:
              - title: "{{ name }}"
                card: [{text: "Below: {{ cellar }}"}, {each: rows.plots, text: "{{ text }}"}]
                back: [{text: "![[plots]]"}, {draw: "{{ cellar }}"}, {seal: x, label: "{{ cellar }}"}]
              - cards: plots
        """,
    )
    assert "smugglers" in words(gen, "sign") and "hemlock" in words(gen, "sign")
    for format in ("html", "json"):
        text = gen("handout", "sign", "--edition", "player", "--format", format, "-o", "-").stdout
        assert "The Crow" in text and not re.search("smugglers|hemlock", text)


def test_a_value_is_found_by_a_name_with_spaces(gen):
    assert "No attacks. Let them tire themselves out." in words(gen, "stance-cards")


def test_a_game_of_ones_own_has_a_reference(gen, write):
    write(
        "content/a.yaml",
        """
        games:
          evens:
            text: Call the die.
            rolls: {throw: d6}
            bets: {high: {wins: throw > 4, returns: 2}}
        """,
    )
    assert "Call the die." in words(gen, "evens-reference")


def test_replacing_an_item_stops_only_the_aids_that_cannot_read_it(gen, write):
    own = "sheets:\n  venue: {fields: {name: The Crow}}\ntables:\n  monster-stance: {rows: [Cower, Charge]}"
    path = write("content/a.yaml", own)
    assert "Cower" in words(gen, "stance-cards")
    assert "was replaced" in gen("handout", "invitation", status=1).stderr
    printable = {item.id for item in printable_items(load_library(layers([path], local=None)))}
    assert "chips" in printable and "invitation" not in printable


UNKNOWN_NAMES = {
    "{about: dragons-eye, layout: [{text: '{{ targt }}'}]}": "Did you mean `target`?",
    "{sheet: venu, layout: [{text: '{{ name }}'}]}": "Did you mean `venue`?",
}
UNPRINTABLE = {
    "{layout: [{each: tiers, text: '{{ stake }}'}]}": "Did you mean `stakes`?",
    "{layout: [{flow: [{step: Roll}, {step: Again, yes: Go, goto: Rol}]}]}": "Did you mean `Roll`?",
    "{layout: [{flow: [{step: Again, yes: a, no: b}]}]}": "needs just one branch",
    "{layout: [{computed: claims, game: dragons-eye, words: {}}]}": "has no claims table",
    "{layout: [{cards: house-heat}]}": "cannot be printed as cards",
}


@pytest.mark.parametrize("faults", [UNKNOWN_NAMES, UNPRINTABLE])
def test_check_finds_mistakes_in_aids(gen, write, faults):
    write("content/a.yaml", "aids:" + "".join(f"\n  mine-{at}: {aid}" for at, aid in enumerate(faults)))
    report = gen("check", status=1).stderr
    for line, message in enumerate(faults.values(), 2):
        assert re.search(rf"a\.yaml:{line}:.*(\n  .*)?{re.escape(message)}", report), message


def test_a_flow_chart_draws_every_word(bundled):
    [part] = handout_document(bundled, ["saloon-poker-flow"]).parts
    chart = part.blocks[1]
    drawn = " ".join(getattr(mark, "text", "") for mark in chart.drawing.marks)
    told = " ".join(printed(step.text) for step in chart.blocks[0].blocks)
    assert set(re.findall("[a-zA-Z]+", told)) == set(re.findall("[a-zA-Z]+", drawn))


def test_the_fullest_aids_keep_to_their_pages(gen):
    ids = "saloon-poker-reference", "dragons-eye-strategy", "chopping-copper-mat", "gm-screen"
    assert gen("handout", *ids, "--paper", "letter", "-o", "a.pdf").stderr == ""
    pages = PdfReader("a.pdf").pages
    assert [page.mediabox.width > page.mediabox.height for page in pages] == [False] * 2 + [True] * 7
