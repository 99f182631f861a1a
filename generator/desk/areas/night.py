"""Running the night on screen."""

from flask import Blueprint

routes = Blueprint("night", __name__)
