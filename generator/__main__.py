"""The `gen` program."""

import gc


def start() -> None:
    """A run builds many objects and frees few, so collecting less often is quicker, even for the imports."""
    gc.set_threshold(300_000)
    from generator.cli.main import run

    try:
        run()
    finally:
        gc.freeze()


if __name__ == "__main__":
    start()
