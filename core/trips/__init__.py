"""From fixes to stays, and from stays to trips."""
