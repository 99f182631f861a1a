"""One module for each way of marking up text. Each rewords it as content, with its links followed."""
