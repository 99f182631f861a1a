"""The houses and people that are kept."""

from flask import Blueprint

routes = Blueprint("kept", __name__)
