"""Articles, plurals, capitals, pronouns and numbers in words. Each works through leading Markdown marks."""

import re
import unicodedata
from collections.abc import Sequence

from generator.problems import mistake

PRONOUN_FORMS = ("they", "them", "their", "theirs", "themself")
PRONOUNS = {
    "she": ("she", "her", "her", "hers", "herself"),
    "he": ("he", "him", "his", "his", "himself"),
    "they": PRONOUN_FORMS,
    "it": ("it", "it", "its", "its", "itself"),
}

_FIRST_WORD = re.compile(r"[^\W_][\w,]*")
_SOUNDS_LIKE_VOWEL = re.compile(r"hour|heir|hono|honest|hors$|[aeiouæœø]|y[^aeiou]")
_SOUNDS_LIKE_CONSONANT = re.compile(
    r"e[uw]|(?:once|one(?:s|self|ness|time)?)$|oui|oaxac|ouagad"
    r"|unanim|unary|uni(?![nmd]|ll|rr|ss)|unidi(?!om)|unimod|ukr|ugand|uig|uy|u[bfklrstv][aeiouy]"
)
# Names that look as if they began with "you", and begin with "oo" or "uh".
_STARTS_AS_OO = re.compile(r"uruk|uber|ulul|uther|urist|ubel|euler")
# Capitals that are read as a word, though they are as short as initials.
_SHORT_WORDS = re.compile(r"[FHLMNRS][AEIOU][BDGMNPTWXY]|FEY|FLY|SPY|SKY|SLY|SHY|SEA|FOE|ONE|EWE|USE|URN")


def _pairs(text: str) -> dict[str, str]:
    return dict(pair.split(":") for pair in text.split())


_IRREGULAR = _pairs(
    "ox:oxen muskox:muskoxen die:dice louse:lice woodlouse:woodlice booklouse:booklice quiz:quizzes "
    "fez:fezzes echo:echoes cargo:cargoes domino:dominoes torpedo:torpedoes veto:vetoes embargo:embargoes "
    "fungus:fungi cactus:cacti nucleus:nuclei radius:radii stimulus:stimuli alumnus:alumni locus:loci "
    "homunculus:homunculi sarcophagus:sarcophagi larva:larvae pupa:pupae alga:algae vertebra:vertebrae "
    "cyclops:cyclopes vortex:vortices vertex:vertices codex:codices matrix:matrices axis:axes "
    "appendix:appendices criterion:criteria phenomenon:phenomena bacterium:bacteria simulacrum:simulacra "
    "djinni:djinn passer:passers passerby:passersby chassis:chassis sis:sises"
)
# These are irregular at the end of a longer word too: grandchildren, dormice.
_IRREGULAR_ENDINGS = _pairs(
    "child:children person:people foot:feet tooth:teeth goose:geese mouse:mice man:men sis:ses "
    "hero:heroes potato:potatoes tomato:tomatoes volcano:volcanoes magus:magi cubus:cubi staff:staves"
)
_IRREGULAR_PAST = _pairs(
    "be:was begin:began bite:bit break:broke bring:brought build:built buy:bought catch:caught choose:chose "
    "come:came cut:cut dig:dug do:did draw:drew drink:drank drive:drove eat:ate fall:fell feel:felt "
    "fight:fought find:found flee:fled fly:flew forget:forgot get:got give:gave go:went grow:grew have:had "
    "hear:heard hide:hid hit:hit hold:held keep:kept know:knew lead:led leave:left lose:lost make:made "
    "meet:met pay:paid put:put read:read ride:rode rise:rose run:ran say:said see:saw seek:sought sell:sold "
    "send:sent set:set shoot:shot sing:sang sit:sat slay:slew sleep:slept speak:spoke stand:stood "
    "steal:stole strike:struck swear:swore swim:swam take:took teach:taught tell:told think:thought "
    "throw:threw wake:woke wear:wore weep:wept win:won write:wrote"
)
# These only look as if they had such an ending, or one that takes -ves or -ches.
_TAKES_PLAIN_S = re.compile(
    r".*(?:human|shaman|talisman|ottoman|caiman|cayman|doberman|dragoman|mongoose|distaff|flagstaff|lowlife)"
    r"|(?:ger|nor|ro|brah|bur|turko|turco|mussul|dol|fir|het|ata|des|walk|saru|alaba|oklaho|baha|pana)man"
    r"|pullman|bigfoot|golf|.*(?:mon|patri|matri|olig|tetr|hier|ex|heresi)arch"
    r"|stomach|epoch|loch|eunuch|czech|tech|mech|triptych|diptych"
)
_UNCHANGED = re.compile(
    r".*(?:sheep|deer|fish|folk|craft|kin(?<!skin)(?<!pkin)(?<!rkin)(?<!dkin))"
    r"|moose|swine|salmon|trout|bison|series|species|dice|undead|drow|offspring|samurai|[b-df-hj-np-tv-xz]{2}"
    r"|.*(?:chin|japan|portugu|vietnam|malt|siam|burm)ese|swiss"
    r"|.*(?:children|people|women|teeth|geese|mice)|men|feet|oxen"
)
_TAKES_VES = re.compile(r"(.*(?:el|al|ol|lea|loa|shea|thie|dwar|scar|whar|hoo))f|(.*(?:kni|wi|li))fe")
_AFTER_HEAD_NOUN = re.compile(r"[ -](?:of|in|at|with|from|for|on|by)\b[ -]?|,| \(")
_TITLES = """
the old young big little black mad mr mrs miss ms dr doc sir dame lord lady madam madame master mistress
mother father brother sister aunt uncle granny captain colonel major sergeant judge duke count baron
""".split()  # noqa: SIM905
_SMALL_WORDS = {"a", "an", "and", "at", "by", "for", "in", "of", "on", "or", "the", "to", "with"}
_UNITS = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
).split()
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]


def article(text: str) -> str:
    """`a` or `an`, by the sound that `text` begins with."""
    match = _FIRST_WORD.search(text)
    word = match[0].replace(",", "") if match else ""
    if digits := re.match(r"\d+", word):
        leading = digits[0][: (len(digits[0]) - 1) % 3 + 1]
        return "an" if leading[0] == "8" or leading in ("11", "18") else "a"
    word = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", word))  # without accents
    letters = re.split(r"[\d_]", word)[0]
    if _is_spelt_out(letters):
        return "an" if letters[0].upper() in "AEFHILMNORSX" else "a"
    letters = letters.lower()
    if _STARTS_AS_OO.match(letters):
        return "an"
    return "an" if _SOUNDS_LIKE_VOWEL.match(letters) and not _SOUNDS_LIKE_CONSONANT.match(letters) else "a"


def _is_spelt_out(word: str) -> bool:
    """Whether it is read letter by letter, as in "an NPC", "an x-ray" and "a UFO"."""
    if len(word) == 1:
        return True
    initials = word.removesuffix("s")
    if len(initials) < 2 or not initials.isupper() or _SHORT_WORDS.fullmatch(initials):
        return False
    return len(initials) <= 3 or not re.search("[AEIOUY]", initials[:4])


def with_article(text: str) -> str:
    return text if re.match(r"(?i)(?:an?|the) ", text) else f"{article(text)} {text}"


def capital(text: str) -> str:
    match = _FIRST_WORD.search(text)
    if not match or re.match(r"d[\d%]", match[0]):
        return text
    at = match.start()
    return text[:at] + text[at].upper() + text[at + 1 :]


def title_case(text: str) -> str:
    words = text.split(" ")
    return " ".join(word if at and word in _SMALL_WORDS else capital(word) for at, word in enumerate(words))


def plural(phrase: str) -> str:
    """Of the head noun: "a bottle of rum" gives "bottles of rum"."""
    phrase = re.sub(r"^[Aa]n? ", "", phrase)
    rest = _AFTER_HEAD_NOUN.search(phrase)
    head = phrase[: rest.start()] if rest else phrase
    nouns = list(re.finditer(r"[^\W\d_]+", head))
    if not nouns:
        return phrase
    noun = nouns[-1]
    if re.fullmatch("[A-Z]{2,}s", noun[0]):  # NPCs
        return phrase
    changed = _plural_word(noun[0].lower())
    if noun[0].isupper():
        changed = noun[0] + "s" if _is_spelt_out(noun[0]) else changed.upper()
    elif changed.startswith(noun[0][:-1].lower()):  # keeps inner capitals, as in McCoy
        changed = noun[0][:-1] + changed[len(noun[0]) - 1 :]
    elif noun[0][0].isupper():
        changed = capital(changed)
    return phrase[: noun.start()] + changed + phrase[noun.end() :]


def _plural_word(word: str) -> str:
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if _UNCHANGED.fullmatch(word):
        return word
    if _TAKES_PLAIN_S.fullmatch(word):
        return word + "s"
    for ending, changed in _IRREGULAR_ENDINGS.items():
        if word.endswith(ending):
            return word.removesuffix(ending) + changed
    if match := _TAKES_VES.fullmatch(word):
        return (match[1] or match[2]) + "ves"
    return _add_s(word)


def _add_s(word: str) -> str:
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return word + "es"
    if re.search("(?:[^aeiou]|qu)y$", word):
        return word[:-1] + "ies"
    return word + "s"


def past(phrase: str) -> str:
    """The past tense of the verb that starts it: "rob a bank" gives "robbed a bank"."""
    match = _FIRST_WORD.search(phrase)
    if not match:
        return phrase
    verb = match[0].rstrip(",")
    if irregular := _IRREGULAR_PAST.get(verb.lower()):
        changed = capital(irregular) if verb[0].isupper() else irregular
    elif re.fullmatch("(?i)[^aeiou]*[aeiou][bdgmnprt]", verb):
        changed = verb + verb[-1] + "ed"
    else:
        changed = re.sub("(?<=[^aeiou])y$", "i", verb.removesuffix("e")) + "ed"
    return phrase[: match.start()] + changed + phrase[match.start() + len(verb) :]


def short_name(name: str) -> str:
    """What a person is called after their first mention: the given name, or all of one with a title."""
    first = name.partition(" ")[0]
    return name if first.lower().rstrip(".") in _TITLES else first


def possessive(name: str) -> str:
    return name + "'s"


def pronoun(stated: str, form: str) -> str:
    """`form` is one of PRONOUN_FORMS, perhaps with a capital."""
    forms = PRONOUNS.get(stated.lower().partition("/")[0].strip())
    if forms is None:
        raise mistake(
            f"the pronouns `{stated}` are not known", f"Use {listed([*PRONOUNS], 'or')}.", code="unknown"
        )
    word = forms[PRONOUN_FORMS.index(form.lower())]
    return capital(word) if form[0].isupper() else word


def agree(subject: str, verb: str) -> str:
    """The subject and its verb in the present tense: "she keeps", "they keep"."""
    first, space, rest = verb.partition(" ")
    if subject.lower() in ("they", "you", "we"):
        first = {"be": "are"}.get(first, first)
    else:
        first = {"be": "is", "have": "has", "do": "does", "go": "goes"}.get(first) or _add_s(first)
    return f"{subject} {first}{space}{rest}"


def number_words(number: int) -> str:
    """Words up to ninety-nine, figures beyond."""
    if 0 <= number < 20:
        return _UNITS[number]
    if 20 <= number < 100:
        tens, units = divmod(number, 10)
        return _TENS[tens - 2] + (f"-{_UNITS[units]}" if units else "")
    return f"{number:,}"


_NUMBERS_IN_WORDS = {number_words(number): number for number in range(100)}


def first_number(text: str) -> int | None:
    """The first whole number in the text, in figures or as `number_words` would write it."""
    for word in re.findall(r"\w+(?:-[a-z]+|(?:,[0-9]{3})+)?", text.lower()):
        figures = word.replace(",", "")
        if figures.isdecimal() and len(figures) <= 18:
            return int(figures)
        if word in _NUMBERS_IN_WORDS:
            return _NUMBERS_IN_WORDS[word]
    return None


def counted(number: int, noun: str) -> str:
    return f"{number_words(number)} {noun if number == 1 else plural(noun)}"


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number) or f"{number_words(number)} times"


def ordinal(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def listed(items: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if len(items) > 1 else "".join(items)
