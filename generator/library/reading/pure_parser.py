"""ruamel.yaml's Python parser, made to answer as libyaml does. It is for computers that have no libyaml."""

import re
from collections.abc import Iterator
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.parser import Parser
from ruamel.yaml.tokens import ValueToken

_FROM_THE_FIRST_LETTER = re.compile(r"\S.*")


class _Parser(Parser):
    def parse_block_mapping_value(self) -> Any:
        """A value that is left out stands just after its colon, and not at whatever comes next."""
        colon = self.scanner.peek_token()
        event = super().parse_block_mapping_value()
        if isinstance(colon, ValueToken) and event.start_mark is event.end_mark and hasattr(event, "value"):
            event.start_mark = event.end_mark = colon.end_mark
        return event


def events(text: str) -> Iterator[Any]:
    yaml = YAML(typ="safe", pure=True)
    yaml.Parser, yaml.version = _Parser, (1, 1)
    if "\t" in text:  # it refuses one where libyaml takes it for a space
        text = _FROM_THE_FIRST_LETTER.sub(lambda line: line[0].replace("\t", " "), text)
    found: Iterator[Any] = yaml.parse(text)
    return found
