import sys

from tenochtitlan_desk.cli import main

sys.exit(main())
