"""Tonight's packet, map and props."""

from flask import Blueprint

routes = Blueprint("tonight", __name__)
