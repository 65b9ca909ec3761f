"""Checks that an ordinary install needs no compiler, on each system and Python that we name.

An installer takes the newest version allowed even if only its source is offered, so that is how
these are resolved. Asking for wheels only would fall back to an older version, and always pass.
"""

import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from itertools import product

PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
SYSTEMS = ["unknown-linux-gnu", "apple-darwin", "pc-windows-msvc"]
PROCESSORS = ["x86_64", "aarch64"]


def missing_wheels(target):
    processor, system, python = target
    command = [
        "uv",
        "pip",
        "compile",
        "--quiet",
        sys.argv[1],
        "--extra=dev",
        "--format=pylock.toml",
    ]
    command += [f"--python-platform={processor}-{system}", f"--python-version={python}"]
    command += [f"--python={sys.executable}"]  # or uv would look for each version, to download it
    # The lock lists only the wheels that fit the platform.
    packages = tomllib.loads(subprocess.check_output(command, text=True))["packages"]
    return [
        f"{each['name']} {each['version']} has no wheel for {python} on {processor}-{system}."
        for each in packages
        if not each.get("wheels")
    ]


with ThreadPoolExecutor(3) as pool:
    found = pool.map(missing_wheels, product(PROCESSORS, SYSTEMS, PYTHONS))
    faults = [fault for each in found for fault in each]
if faults:
    sys.exit("\n".join(faults))
print(f"Wheels resolve for Python {PYTHONS[0]} to {PYTHONS[-1]} on every system.")
