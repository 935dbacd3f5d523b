"""Make the checkout importable as `trajsift`, whatever its folder is called."""

import importlib.util
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

if "trajsift" not in sys.modules:
    spec = importlib.util.spec_from_file_location("trajsift", ROOT / "__init__.py")
    sys.modules["trajsift"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules["trajsift"])
