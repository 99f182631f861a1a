"""Other tools' formats, in and out."""

# Here, so that `gen --help` can list them without importing a reader.
IMPORT_FORMATS = (
    *("markdown", "html", "csv", "xlsx", "text", "foundry", "roll20", "datasworn"),
    *("tracery", "perchance", "5etools"),
)
