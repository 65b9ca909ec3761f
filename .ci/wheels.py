"""Checks that an ordinary install needs no compiler, on each system and Python that we name.

An installer takes the newest version allowed even if only its source is offered, so that is how
these are resolved. Asking for wheels only would fall back to an older version, and always pass.
"""

import subprocess
import sys
import tomllib
from itertools import product

PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
SYSTEMS = ["unknown-linux-gnu", "apple-darwin", "pc-windows-msvc"]
PROCESSORS = ["x86_64", "aarch64"]


def without_wheels(project, platform, python):
    command = ["uv", "pip", "compile", "--quiet", project, "--extra=dev", "--format=pylock.toml"]
    command += [f"--python-platform={platform}", f"--python-version={python}"]
    command += [f"--python={sys.executable}"]  # or uv would look for each version, to download it
    # The lock lists only the wheels that fit the platform.
    packages = tomllib.loads(subprocess.check_output(command, text=True))["packages"]
    return [f"{each['name']} {each['version']}" for each in packages if not each.get("wheels")]


faults = [
    f"{package} has no wheel for Python {python} on {processor}-{system}."
    for system, processor, python in product(SYSTEMS, PROCESSORS, PYTHONS)
    for package in without_wheels(sys.argv[1], f"{processor}-{system}", python)
]
if faults:
    sys.exit("\n".join(faults))
print(f"Wheels resolve for Python {PYTHONS[0]} to {PYTHONS[-1]} on every system.")
