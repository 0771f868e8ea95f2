"""`python -m ladle`, the same as the `ladle` command."""

import sys

from ladle.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
