"""Refreshes each `i18n/*.ts` from the `tr("...")` calls and the models, keeping its translations.

`pylupdate5` would file a text under the class that it happens to stand in. `core` has no Qt, so
all texts share one context instead. A file's `<extra-...>` elements, which say how it was made and
hold its glossary, are kept. Qt Linguist keeps those too, where it would drop an XML comment.
"""

import ast
import sys
from pathlib import Path
from xml.etree import ElementTree as Xml

ROOT = Path(__file__).resolve().parent.parent


def texts():
    """Return every translatable text, in sorted order."""
    found = set()
    for file in (*ROOT.glob("core/**/*.py"), *ROOT.glob("ui/**/*.py")):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "tr":
                if not isinstance(node.args[0], ast.Constant):
                    sys.exit(f"{file}:{node.lineno}: tr() needs a plain string literal")
                found.add(node.args[0].value)
    for file in ROOT.glob("ui/models/*.model3"):
        labels = Xml.parse(file).iterfind(
            "*[@name='parameterDefinitions']/*/*[@name='description']"
        )
        found.update(label.get("value") for label in labels)
    return sorted(found)


def refresh(path):
    """Add new texts to a .ts file as unfinished, and drop those that are gone."""
    old = Xml.parse(path).getroot()
    known = {m.findtext("source"): m.find("translation") for m in old.iter("message")}
    root = Xml.Element("TS", old.attrib)
    root.extend(element for element in old if element.tag.startswith("extra-"))
    context = Xml.SubElement(root, "context")
    Xml.SubElement(context, "name").text = "TrajSift"
    for text in texts():
        message = Xml.SubElement(context, "message")
        Xml.SubElement(message, "source").text = text
        message.append(known.get(text, Xml.Element("translation", type="unfinished")))
    Xml.indent(root)
    header = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    path.write_text(header + Xml.tostring(root, encoding="unicode") + "\n", encoding="utf-8")


if __name__ == "__main__":
    for ts_file in sorted((ROOT / "i18n").glob("*.ts")):
        refresh(ts_file)
        print(ts_file.relative_to(ROOT))
