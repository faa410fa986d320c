"""`python -m hangwords`."""

import sys

from hangwords.cli import main

sys.exit(main())
