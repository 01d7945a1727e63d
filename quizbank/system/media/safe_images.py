"""What may be handed to the system's viewer, which is often a browser: nothing that can run or fetch."""

import re
from pathlib import Path
from typing import Any

from quizbank.system.errors import RefusedInput

# The first bytes of PNG, JPEG, GIF, WebP and AVIF.
_BITMAP = re.compile(
    rb"\x89PNG\r\n\x1a\n|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\0\0..ftyp(?:....){0,8}avi[fs]", re.DOTALL
)
_SVG, _HTML = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xhtml}"
LINKS = ("href", "{http://www.w3.org/1999/xlink}href")
_XML_ATTRIBUTES = tuple(f"{{http://www.w3.org/XML/1998/namespace}}{name}" for name in ("space", "lang"))
_SVG_TAGS = (
    "a animate animateMotion animateTransform circle clipPath defs desc ellipse fe[A-Z][A-Za-z]+ filter "
    "foreignObject g image line linearGradient marker mask mpath path pattern polygon polyline "
    "radialGradient rect set stop style svg switch symbol text textPath title tspan use view"
)
_LABEL_TAGS = "b br code div em font h[1-6] hr i li ol p pre span strong sub sup table tbody td th tr u ul"
_INERT_TAG = "|".join(
    f"{re.escape(space)}(?:{tags.replace(' ', '|')})"
    for space, tags in ((_SVG, _SVG_TAGS), (_HTML, _LABEL_TAGS))  # Diagram editors write labels in HTML.
)
_EMBEDDED = r"#|data:(?:image/(?:png|jpe?g|gif|webp|avif)|font/[\w-]+|application/(?:x-)?font-[\w-]+)[;,]"
# A backslash could spell any of the others.
_FETCHING_STYLE = rf"""(?i)\\|@import|(?:image|image-set|src)\(|url\((?!\s*["']?(?:{_EMBEDDED}))"""
_ACTIVE_ATTRIBUTE = r"(?i)\s*(?:.*:)?(?:on.*|href|src|base|ping)\s*"


def safe_to_view(image: Path) -> bytes:
    """A bitmap as it is, or only the drawing of an SVG."""
    if image.suffix.lower() == ".svg":
        from lxml import etree

        return etree.tostring(svg_drawing(image), encoding="utf-8", xml_declaration=True)
    if (content := image.read_bytes()) and not _BITMAP.match(content):
        raise RefusedInput("It is not a PNG, JPEG, GIF, WebP or AVIF image.")
    return content


def svg_drawing(image: Path) -> Any:
    """Its root element, without all that is not drawing."""
    from lxml import etree

    parser = etree.XMLParser(remove_comments=True, remove_pis=True)  # It loads no outside entity or DTD.
    try:
        root = etree.fromstring(image.read_bytes(), parser)
    except etree.XMLSyntaxError as error:
        raise RefusedInput(f"It is not a valid SVG image: {error.msg}") from error
    if root.tag != f"{_SVG}svg":
        raise RefusedInput("It is not an SVG image, or lacks its `xmlns`.")
    for element in list(root.iter()):
        if element is not root and not _is_inert(element):
            element.tag = "active"
            continue
        for name, value in element.items():
            if not _is_inert_attribute(element.tag, str(name), str(value)):
                del element.attrib[name]
    etree.strip_elements(root, "active", with_tail=False)
    return root


def _is_inert(element: Any) -> bool:
    if element.tag == f"{_SVG}style":
        return not len(element) and not re.search(_FETCHING_STYLE, element.text or "")
    animated = element.get("attributeName", "")
    return bool(re.fullmatch(_INERT_TAG, str(element.tag))) and not re.fullmatch(_ACTIVE_ATTRIBUTE, animated)


def _is_inert_attribute(tag: str, name: str, value: str) -> bool:
    if tag.startswith(_HTML) and name not in ("style", "class", "color", "dir"):
        return False
    if name in LINKS:
        return tag != f"{_SVG}a" and bool(re.match(_EMBEDDED, value))
    if name.startswith("{"):
        return name in _XML_ATTRIBUTES
    return not re.fullmatch(_ACTIVE_ATTRIBUTE, name) and not re.search(_FETCHING_STYLE, value)
