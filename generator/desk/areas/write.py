"""Writing and importing content."""

from flask import Blueprint

routes = Blueprint("write", __name__)
