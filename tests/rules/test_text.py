import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.markup import _parsed, literal, plain, spans, typeset
from generator.problems import ContentError
from generator.quotes import curled
from generator.rules import english
from generator.rules.expression_parser import parse_expression
from generator.rules.money import Coin, Coinage
from generator.rules.ranges import parse_key
from generator.rules.template_parser import parse_template
from generator.rules.values import Names, show

COINS = Coinage((Coin("gp", "gp", 100), Coin("sp", "sp", 10), Coin("cp", "cp", 1)))


class Priced(dict):
    coinage = COINS


SCOPE = Priced(
    n=3,
    stake=COINS.money(250),
    beast="owl",
    names=("Ann", "Bo", "Cy"),
    boss=Names({"name": "Maud", "items": "a loupe"}, "Maud"),
)


@pytest.mark.parametrize(
    ("source", "result"),
    [
        ("7*7", "49"),
        ("1 + 2 * 3 - -1", "8"),
        ("7 / 2", "3.5"),
        ("-1 / 1000", "0"),
        ("7 // 2 ~ 7 % 2", "31"),
        ("stake * n", "7 gp 5 sp"),
        ("stake * 0.1 + 1 cp", "2 sp 6 cp"),
        ("stake / 1 sp", "25"),
        ("1 < n <= 3 and not n == 2", "yes"),
        ("'many' if n > 5 else 'few'", "few"),
        ("'many' if n > 5", ""),
        ("n not in [1, 2]", "yes"),
        ("names", "Ann, Bo and Cy"),
        ("names[0] ~ names.2 ~ names[-1]", "AnnBoCy"),
        ("boss.items", "a loupe"),
        ("boss.hat | default('none')", "none"),
        ("n | count(beast) | cap", "Three owls"),
        ("max(n, 5) | signed", "+5"),
        ("1 sp | to(2 gp)", "1 sp–2 gp"),
        ("50 gp | to(500 gp)", "50–500 gp"),
        ("'They' | verb('be') ~ ', ' ~ 'she' | verb('watch')", "They are, she watches"),
    ],
)
def test_expression(source, result):
    assert show(parse_expression(source).evaluate(SCOPE)) == result


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("'x' * 1000000000", "not one"),
        ("9 ** 9", "out of place"),
        ("beast.__class__", "not there"),
        ("__import__('os')", "no filter"),
        ("beast | center(1000000000)", "no filter"),
        ("beast | plurl", "`plural`"),
        ("1 / (n - 3)", "divides by zero"),
        ("2d6 + 1", r"\[\[2d6\]\]"),
        ("999999999999 * 999999999999", "limit"),
        ("(" * 50 + "1" + ")" * 50, "nests"),
        ("[names, names]", "other lists"),
    ],
)
def test_bad_expression(source, words):
    with pytest.raises(ContentError, match=words):
        parse_expression(source).evaluate(SCOPE)


WORDS = """
n stake beast names boss . name 0 1 2.5 3gp '' + - * / // % ~ | ( ) [ ] , if else not in == < round
to sum words
"""


@given(st.lists(st.sampled_from(WORDS.split()), max_size=8).map(" ".join) | st.text(max_size=12))
def test_any_expression_has_a_value_or_a_remedy(source):
    try:
        assert isinstance(show(parse_expression(source.replace("[[", "")).evaluate(SCOPE)), str)
    except ContentError as error:
        assert error.problems[0].remedy


@pytest.mark.parametrize(
    ("source", "result"),
    [
        ("Sees a {{ beast }}. A {{ beast }}!", "Sees an owl. An owl!"),
        ("an {{ boss }}, a *{{ beast }}*", "a Maud, an *owl*"),
        ("Plan A {{ beast }}, via {{ beast }}", "Plan A owl, via owl"),
        (r"\[[2d6]] \{{ n }}", "[[2d6]] {{ n }}"),
    ],
)
def test_template(source, result):
    assert parse_template(source).text(SCOPE) == result


@pytest.mark.parametrize(
    "phrase",
    [
        *[
            "an hour",
            "an heiress",
            "an honest man",
            "a unicorn",
            "an uninvited guest",
            "a usurer",
            "an usher",
        ],
        *["a ewe", "a one-eyed cat", "an onerous debt", "an 8", "an 11th", "an 18,000", "a 110", "a 1,800"],
        *["an NPC", "a GM", "a yak", "an *orb*"],
        *["a Ukrainian", "a Ugandan", "a ukulele", "a unique gem", "a Uruguayan", "a European", "a eulogy"],
        *["an Uruk", "an Uruk-hai", "an urn", "an unidentified ring", "an unimportant man", "an umber hulk"],
        *["an MP", "an MP's aide", "an x-ray", "an X", "a U-boat", "a UFO", "an L-shaped room", "an M16"],
        *[
            "a RAT",
            "an ORC",
            "a d6",
            "a once-great house",
            "an Élan",
            "an Ōkami",
            "an Ångström",
            "an e\u0301clair",
        ],
    ],
)
def test_article(phrase):
    assert english.with_article(phrase.partition(" ")[2]) == phrase


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("thief", "thieves"),
        ("chief", "chiefs"),
        ("knife", "knives"),
        ("Dwarf", "Dwarves"),
        ("floorman", "floormen"),
        ("human", "humans"),
        ("die", "dice"),
        ("ruby", "rubies"),
        ("key", "keys"),
        ("torch", "torches"),
        ("sheep", "sheep"),
        ("napkin", "napkins"),
        *[(word, word + "s") for word in ("German", "Norman", "Roman", "Brahman", "Turkoman", "superhuman")],
        *[
            (word, word + "s")
            for word in ("mongoose", "blouse", "lowlife", "eunuch", "tetrarch", "NPC", "McCoy")
        ],
        *[(word + "man", word + "men") for word in ("French", "wo", "Norse", "fisher", "harbor", "danger")],
        ("grandchild", "grandchildren"),
        ("Stepchild", "Stepchildren"),
        ("dormouse", "dormice"),
        ("woodlouse", "woodlice"),
        ("eyetooth", "eyeteeth"),
        ("forefoot", "forefeet"),
        ("townsperson", "townspeople"),
        ("quarterstaff", "quarterstaves"),
        ("antihero", "antiheroes"),
        ("thesis", "theses"),
        ("metamorphosis", "metamorphoses"),
        ("oasis", "oases"),
        ("chassis", "chassis"),
        ("soliloquy", "soliloquies"),
        ("box", "boxes"),
        ("children", "children"),
        ("NPCs", "NPCs"),
        ("WOLF", "WOLVES"),
        ("a bottle of rum", "bottles of rum"),
        ("man-at-arms", "men-at-arms"),
        ("*cursed coin*", "*cursed coins*"),
    ],
)
def test_plural(one, many):
    assert english.plural(one) == many


@given(st.integers(0, 10**12))
def test_money_prints_as_it_parses(copper):
    assert COINS.read(COINS.write(copper)) == copper


@pytest.mark.parametrize(
    ("key", "inside", "outside", "label"),
    [
        ("2 — 5", [2, 5], [1, 6], "2–5"),
        ("01-05", [1, 5], [0, 6], "01–05"),
        ("96-00", [96, 100], [0, 95], "96–00"),
        ("00", [100], [0], "00"),
        ("11, 12", [11, 12], [13], "11, 12"),
        ("14+", [14, 999], [13], "14+"),
        ("12 or More", [12, 50], [11], "12+"),
        ("0 or less", [0, -50], [1], "0 or less"),
        ("-3--1", [-3, -1], [-4, 0], "−3 to −1"),
    ],
)
def test_row_key(key, inside, outside, label):
    parsed = parse_key(key)
    assert all(map(parsed.covers, inside))
    assert not any(map(parsed.covers, outside))
    assert parsed.label == label


@given(st.text("0123456789-–+, orles²", max_size=10))
def test_any_key_is_read_or_refused(text):
    try:
        assert all(low <= high for low, high in parse_key(text).spans)
    except ContentError as error:
        assert error.problems[0].remedy


@given(st.text("ab1 *_`[]()<>&;!\\~#{}", min_size=1).filter(lambda text: text == text.strip()))
def test_literal_text_survives_markdown(text):
    assert plain(literal(text)) == text


@pytest.mark.parametrize(
    "text", ["1d6*10 + 1d4*5", "14. Goblin", "<b>&amp;</b>", "2 * 3 * 4", "snake_case_name"]
)
def test_text_that_only_looks_marked(text):
    assert [tuple(span[:3]) for span in spans(text)] == [(text, False, False)]


@settings(max_examples=2000)
@given(st.lists(st.sampled_from(["*", "**", "***", "a", "b c", *" .'-1,_:()–?![]"]), max_size=9).map("".join))
def test_the_short_cut_for_emphasis_agrees_with_the_parser(text):
    assert plain(text) == "".join(span.text for span in _parsed(text))


def test_typesetting():
    typed = """"It's '*odd*'," at -2 in 2024-13-45 `a "b"`"""
    assert "".join(span.text for span in typeset(spans(typed))) == '“It’s ‘odd’,” at −2 in 2024-13-45 a "b"'


@pytest.mark.parametrize(
    "printed",
    [
        "He said:“Run!”",
        "He said,“Run” and—“Hide”—hid.",
        "“Wait—” she said",
        "他说“你好”然后走了",
        "“She said ‘no’.”",
        """6'2" tall, with a 10' pole, a 5'×5' pit and a 2½" nail""",
        """“He is 6'2" at most,” she said""",
        """“a 10" blade” and “room 12” and “room 13”""",
        "’Tis the ’90s: rock ’n’ roll, the thieves’ den, Jr.’s hat, three 6’s",
        "“’Twas l’ami”",
        "'ello there",
        'a lone " mark',
        'צה"ל',
        '„Hallo" sagte er',
        "(“so”) [‘so’] “…so”",
    ],
)
def test_quotation_marks_curl_rightly_or_stay_straight(printed):
    typed = printed.translate(str.maketrans("“”‘’", "\"\"''"))
    assert "".join(span.text for span in typeset(spans(typed))) == printed


@given(st.text("a1 你\"'.:(s", max_size=20))
def test_curling_changes_nothing_but_the_marks(text):
    assert curled(text).translate(str.maketrans("“”‘’", "\"\"''")) == text
