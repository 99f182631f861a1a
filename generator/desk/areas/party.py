"""The party's form."""

from flask import Blueprint

routes = Blueprint("party", __name__)
