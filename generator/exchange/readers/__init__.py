"""A reader turns a source into a Page, or into Drafts if its format says what is a table."""
