"""Screens of the helpers at the bases, on the building site and in the final count."""
