"""Checking that every link of the finished site leads somewhere in it."""

import posixpath
from collections.abc import Container, Iterable, Iterator, Mapping
from urllib.parse import unquote

from generator import files
from generator.compose.site.model import Page
from generator.problems import Problem, excerpt, suggest
from generator.publish.site.reading import Reading
from generator.render.inline import OUTSIDE_SCHEMES

_ELSEWHERE = (*OUTSIDE_SCHEMES, "data:")


def broken_links(
    pages: Iterable[Page], readings: Mapping[str, Reading], paths: Container[str]
) -> Iterator[Problem]:
    """An embedded item's link shows on several pages. It is reported once, where it was typed."""
    by_link: dict[str, list[Problem]] = {}
    for page in pages:
        for link in sorted(readings[page.path].links):
            if remedy := _remedy_if_broken(link, page.path, readings, paths):
                message = f"the link `{excerpt(unquote(link))}` on {page.path} is broken"
                by_link.setdefault(link, []).append(Problem(page.place, message, remedy, code="link"))
    for link, found in by_link.items():
        by_place = {}
        for problem in found:
            place = files.locate(problem.place, "#" + unquote(link.rpartition("#")[2]))
            if place != problem.place:
                by_place[place] = problem._replace(place=place)
        yield from by_place.values() or found[:1]


def _remedy_if_broken(link: str, page: str, readings: Mapping[str, Reading], paths: Container[str]) -> str:
    if link.lower().startswith(_ELSEWHERE):
        return ""
    address, _, anchor = link.partition("#")
    name = unquote(address.partition("?")[0])
    target = posixpath.normpath(posixpath.join(posixpath.dirname(page), name)) if name else page
    if target not in paths:
        return "The site has no such file. Fix the link, or remove it."
    if anchor and target in readings and unquote(anchor) not in readings[target].anchors:
        headings = [f"#{passage.anchor}" for passage in readings[target].passages[1:]]
        return suggest(f"#{unquote(anchor)}", headings)
    return ""
