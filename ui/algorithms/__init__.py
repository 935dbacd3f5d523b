"""The Processing algorithms. Each reads a layer, calls `core` and writes layers."""
