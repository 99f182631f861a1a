"""Building the players' site."""

from flask import Blueprint

routes = Blueprint("site", __name__)
