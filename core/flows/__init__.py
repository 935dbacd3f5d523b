"""Who goes where, when and how often: at places, and on routes and links."""
