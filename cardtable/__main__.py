"""`python -m cardtable`."""

import sys

if __name__ == "__main__":
    if not sys.flags.safe_path:
        del sys.path[0]  # the current folder, where a random.py would replace Python's own

    from cardtable.cli import main

    sys.exit(main())
