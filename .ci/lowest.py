"""Checks that each dependency is installed at exactly the lowest version that we allow.

A bound that another package's bound overrides would never be tested.
"""

import sys
from importlib.metadata import requires, version

from packaging.requirements import Requirement
from packaging.version import Version

for needed in map(Requirement, requires("cardtable")):
    if needed.marker and not needed.marker.evaluate({"extra": ""}):
        continue
    installed = version(needed.name)
    bounds = [Version(each.version) for each in needed.specifier if each.operator == ">="]
    if bounds != [Version(installed)]:
        sys.exit(f"We allow {needed}, but the lowest that installs is {installed}.")
    print(needed.name, installed)
