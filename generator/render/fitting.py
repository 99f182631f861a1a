"""How many pages a part should take, whichever engine sets it."""

from collections.abc import Callable

from generator.document import Part
from generator.problems import Problem
from generator.render.setup import PageSetup
from generator.render.typesetting.leaves import Job

SQUEEZES = ("squeeze-1", "squeeze-2")  # classes in the style sheet, each tighter than the last
GROWN = "grown"  # the class for larger type
ROOM_TO_GROW = 0.78  # a handout of one sheet is tried in it, if its last side is emptier than this
_SPARSE = 0.3  # a last page that is emptier than this is worth a squeeze
_SPARSE_SECOND = 0.5  # a second page is worth more, since one side is easier to hand round
_LONGEST_SQUEEZED = 20  # pages; beyond that, saving one is not worth the wait


def holds_to_one_page(part: Part, setup: PageSetup) -> bool:
    may_run_on = (setup.small or setup.large_print) and "cover" not in part.style.split()
    return part.one_page and not may_run_on


def may_squeeze(part: Part, setup: PageSetup) -> bool:
    if setup.large_print:  # its type keeps its size, and only running text is set closer
        return part.may_squeeze and not part.one_page
    return part.may_squeeze or part.one_page


def may_grow(part: Part, setup: PageSetup) -> bool:
    return "handout" in part.style.split() and not (setup.small or setup.large_print)


def goal(job: Job, setup: PageSetup, pages: int, last_fullness: Callable[[], float]) -> int:
    """How many pages the job's part should take, if it takes `pages` as composed."""
    [part] = job.parts
    if holds_to_one_page(part, setup):
        return 1
    if not may_squeeze(part, setup) or not 1 < pages <= _LONGEST_SQUEEZED:
        return pages
    sparse = _SPARSE_SECOND if job.is_alone and pages == 2 else _SPARSE
    return pages - 1 if job.saves_a_sheet or last_fullness() < sparse else pages


def overrun(part: Part, setup: PageSetup, pages: int) -> list[Problem]:
    if pages < 2 or not holds_to_one_page(part, setup):
        return []
    longest = "the pack's `summary`" if "cover" in part.style.split() else "its longest text"
    message, remedy = f"“{part.title}” runs to {pages} pages", f"For one page, shorten {longest}."
    return [Problem(part.place, message, remedy, "warning", code="typesetting")]
