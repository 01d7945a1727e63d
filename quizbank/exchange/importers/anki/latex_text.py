"""What stands between Anki's `[latex]` tags is part of a LaTeX document: prose and lists, with formulas."""

import re

from quizbank.text.maths.grids import ENVIRONMENTS

LINE_END = re.compile(r"<(?:br|/?div)\b[^<>]*>")
_STYLES = {"textbf": "b", "textit": "i", "emph": "i", "textsl": "i", "underline": "u", "texttt": "code"}
_STYLES |= dict.fromkeys(("text", "textrm", "textsf", "textsc", "textnormal", "mbox"), "span")
_BLOCKS = {"itemize": "ul", "description": "ul", "enumerate": "ol", "center": "div", "flushleft": "div"}
_WORDS = {"\\": "<br>", "newline": "<br>", "par": "<p>", "ldots": "…", "dots": "…", "ss": "ß"}
_WORDS |= dict.fromkeys((" ", ",", ";", "quad", "qquad", "noindent", "medskip", "bigskip", "smallskip"), " ")
_WORDS |= {char: char for char in "%$#_{}&"}
_DISPLAYED = "|".join([*ENVIRONMENTS, "displaymath", "math"])
_PART = re.compile(
    rf"""
      (?P<comment>%[^\n]*\n?)
    | \$\$(?P<display>[^$]++)\$\$
    | \$(?P<inline>(?:[^$\\]|\\.)++)\$
    | (?P<marked>\\[(\[](?:[^\\]|\\[^][()])*+\\[)\]])
    | \\begin\{{(?P<name>(?:{_DISPLAYED})\*?)\}}
      (?P<body>(?:(?!\\(?:begin|end)\{{(?P=name)\}}).)*+)\\end\{{(?P=name)\}}
    | \\(?P<edge>begin|end)\{{(?P<block>{"|".join(_BLOCKS)})\}}(?:\[[^][]*\])?
    | \\(?P<style>{"|".join(_STYLES)})\s*\{{
    | (?P<item>\\item\b(?:\s*\[(?P<label>[^][$\\]*)\])?)
    | \\(?P<word>[A-Za-z]+|.)
    | (?P<sign>[{{}}~]|\n\s*\n)
    """,
    re.VERBOSE | re.DOTALL,
)


def as_html(latex: str) -> str:
    """With its formulas marked for MathJax. What is not understood stays as it is written."""
    closings: list[str] = []

    def converted(found: re.Match[str]) -> str:
        match found.lastgroup:
            case "comment":
                return ""
            case "display":
                return rf"\[{found['display']}\]"
            case "inline":
                return rf"\({found['inline']}\)"
            case "body":
                is_bare = found["name"].rstrip("*") in ("displaymath", "math", "equation")
                return rf"\[{found['body'] if is_bare else found[0]}\]"
            case "block":
                return f"<{'/' if found['edge'] == 'end' else ''}{_BLOCKS[found['block']]}>"
            case "style":
                closings.append(f"</{_STYLES[found['style']]}>")
                return f"<{_STYLES[found['style']]}>"
            case "item":
                return f"<li>{found['label'] or ''} "
            case "word":
                return _WORDS.get(found["word"], found[0])
            case "sign" if found[0] == "{":
                closings.append("}")
            case "sign" if found[0] == "}" and closings:
                return closings.pop()
            case "sign" if found[0] != "}":
                return " " if found[0] == "~" else "<p>"
        return found[0]

    return _PART.sub(converted, LINE_END.sub("\n", latex.replace("</div><div>", "\n")))
