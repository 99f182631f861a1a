"""The parts of --help that name bundled content. They are JSON, which is quick to load."""

import json

from generator.files import BUNDLED_TEMPLATES

_HELP = json.loads((BUNDLED_TEMPLATES / "help.json").read_bytes())
FEATURED: dict[str, str] = _HELP["featured"]  # the sheets that are listed before the other commands
# By command. `shortcut` is for a sheet run by its own name, which stands in for ID. The tests run them all.
EXAMPLES: dict[str, list[str]] = _HELP["examples"]


def epilog(command: str) -> str:
    """A command's examples, marked so that click does not wrap them."""
    heading = "Examples:" if len(EXAMPLES[command]) > 1 else "Example:"
    return "\n  ".join([f"\b\n{heading}", *EXAMPLES[command]])
