"""The desk: the use cases as one web app. Its page is in templates/desk/. Its routes are private."""
