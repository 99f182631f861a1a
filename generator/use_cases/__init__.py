"""All that a GM can ask for, as plain functions under the commands and the API. Nothing here prints."""

# These came after the first release. A GM's sheet may have had the name first, and then keeps it.
NEWER_COMMANDS = ("log", "ledger", "desk", "map")
