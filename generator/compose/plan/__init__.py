"""Draws a floor plan in the manner of an adventure map."""

from generator.compose.plan.picture import draw_plan
from generator.compose.plan.survey import Survey, survey
from generator.compose.plan.view import View

__all__ = ["Survey", "View", "draw_plan", "survey"]
