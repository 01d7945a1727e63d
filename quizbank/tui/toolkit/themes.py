"""The app's own two themes, and how each named style looks in any theme."""

from textual.theme import Theme

DARK = Theme(
    name="quizbank-dark",
    primary="#6ea8fe",
    secondary="#b69cff",
    accent="#f2b45a",
    success="#4cc38a",
    warning="#f2b45a",
    error="#ff6b7a",
    foreground="#e3e7ef",
    background="#16181d",
    surface="#21242b",
    panel="#2c3039",
)
LIGHT = Theme(
    name="quizbank-light",
    primary="#2f6fe4",
    secondary="#8a4fe8",
    accent="#d9730d",
    success="#14a05a",
    warning="#d9730d",
    error="#e5334b",
    foreground="#1d2330",
    background="#fdfdfd",
    surface="#f1f2f4",
    panel="#e2e4e8",
    dark=False,
)

LOOKS = {
    # Text
    "strong": "bold",
    "prompt": "bold",
    "stressed": "underline",
    "em": "italic",
    "s": "strike",
    "image": "italic underline",
    "code": "not bold $text-accent",
    "maths": "not bold $text-primary",
    "dim": "not bold $foreground 68%",
    "label": "bold $text-primary",
    "key": "bold $text-accent",
    "right": "bold $text-success",
    "wrong": "bold $text-error",
    "warning": "$text-warning",
    "differs": "bold underline",
    "caret": "reverse",
    # Highlighted code
    "source": "$foreground",
    "keyword": "$text-secondary",
    "string": "$text-success",
    "number": "$text-accent",
    "name": "$text-primary",
    "comment": "italic $foreground 68%",
    # Pictures
    "chart": "not bold",
    "drawn": "not italic",
    "cool": "$success 75%",
    "warm": "$success 90%",
    "good": "$success",
    "bad": "$error",
    "plain": "$primary",
    "faint": "$foreground 25%",
    # Backgrounds
    "bar": "on $panel",
    "card": "on $surface",
    "cursor": "on $primary 20%",
}
