"""`python -m shoptalk`."""

from shoptalk.cli._main import main

raise SystemExit(main())
