"""PDFs by WeasyPrint. To follow one, read print_run.py, press.py, painter.py and binder.py."""
