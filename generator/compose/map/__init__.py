"""A venue's plan as a map: the GM's pages, the players' page, battle sheets and wall data."""
