"""`python3 -m tests`: set up `.venv` if need be, then run the tests on all cores. Arguments go to pytest."""

import os
import subprocess
import sys

from generator.start import CLONE, ready_python

ON_ALL_CORES = ("-n", "auto", "--dist", "worksteal")

if sys.platform == "win32":  # or pytest's workers cannot start in a folder whose name has a letter such as Ł
    os.environ["PYTHONIOENCODING"] = "utf-8"
sys.exit(
    subprocess.call([ready_python("test"), "-m", "pytest", "-q", *ON_ALL_CORES, *sys.argv[1:]], cwd=CLONE)
)
