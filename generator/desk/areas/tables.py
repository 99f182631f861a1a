"""Browsing and rolling tables."""

from flask import Blueprint

routes = Blueprint("tables", __name__)
