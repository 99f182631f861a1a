"""The journal and the ledger."""

from flask import Blueprint

routes = Blueprint("ledger", __name__)
