from tests.benchmarks.measure import GEN, Result, medians, peak_megabytes, process

HOUSE = ["--tier", 3, "--seed", "bench"]


def maps():
    svg, html, png = medians(
        process(*GEN, "map", *HOUSE, "-o", "map.svg"),
        process(*GEN, "venue", *HOUSE, "-o", "venue.html"),
        process(*GEN, "map", *HOUSE, "-o", "map.png"),
    )
    yield Result("Map to SVG, against the venue to HTML", svg, html, 1)
    yield Result("Map to PNG, against 3 s", png, 3, 1)
    yield Result(
        "Map to PNG, peak memory", peak_megabytes(*GEN, "map", *HOUSE, "-o", "map.png"), 400, 1, "MB"
    )
