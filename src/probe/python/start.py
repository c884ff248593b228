"""Starts the probe. Any Python can read this file, and one that is too old says no hello."""

import sys

if __name__ == "__main__":
    if tuple(sys.version_info) < (3, 8):
        sys.exit(2)
    from _recursee.run import main

    main()
