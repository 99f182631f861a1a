"""Printing handouts and aids."""

from flask import Blueprint

routes = Blueprint("handouts", __name__)
