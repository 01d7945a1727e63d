"""The HTML that Anki renders, in a browser. Set SCREENSHOTS to a folder to keep a picture of each side."""

import json
import os
import re
import shutil
from itertools import count
from pathlib import Path

import pytest
from support.browser import PHONE, Browser
from support.common import ROOT, drawn, import_into, run
from support.units import UNITS
from support.verdicts import LANGUAGES, bank_for

from quizbank.bank.load import load_bank
from quizbank.exchange.anki.export.typed_keys import prepared_key
from quizbank.model.grading import Unreadable, grade

MATHJAX = ROOT / ".browser/node_modules/mathjax/es5/tex-chtml-full.js"
# Like Anki's reviewer: one page, in which each side is set, its scripts are run, and it is typeset.
# MathJax has the settings that Anki 26.9.3 gives it.
REVIEWER = """<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<style>body { margin: 20px } .nightMode { background: #2c2c2c; color: #fcfcfc }</style>
<script>MathJax = {
  startup: {typeset: false},
  loader: {load: ["[tex]/noerrors", "[tex]/mathtools"]},
  tex: {
    packages: {"[+]": ["noerrors", "mathtools"], "[-]": ["textmacros"]}, displayMath: [["\\\\[", "\\\\]"]],
    processEnvironments: false, processEscapes: false, processRefs: false,
  },
};</script>
<script src="%s"></script>
<body class="card"><div id="qa" dir="auto"></div><script>
const commands = [], pycmd = (command) => commands.push(command);
const put = (html) => qa.replaceChildren(document.createRange().createContextualFragment(html));
async function show(html) {
  put(html);
  await MathJax.startup.promise;
  MathJax.typesetClear();
  await MathJax.typesetPromise([qa]);
  await document.fonts.ready;
}</script>"""
WORDS = {
    "en": {
        "choice": (["The test score"], ["The training score"], "The model has seen those rows."),
        "truefalse": (["True"], ["False"], ""),
        "text": ([" OverFitting"], ["underfitting"], "That is the opposite."),
        "order": (["Split", "Train", "Score"], ["Train", "Split", "Score"], "Train"),
    },
    "ar": {
        "choice": (["نتيجة الاختبار"], ["نتيجة التدريب"], "رأى النموذج تلك الصفوف."),
        "truefalse": (["صحيح"], ["خطأ"], ""),
        "text": (["الافراط في التخصيص"], ["نقص التخصيص"], "هذا هو العكس."),
        "order": (["قسّم", "درّب", "قيّم"], ["درّب", "قسّم", "قيّم"], "درّب"),
    },
}
SYMBOLS = {"multi": (["2", "4"], ["2"], ""), "match": (["μ", "μ", "n"], ["μ", "k", "n"], "k")}


class Reviewer:
    def __init__(self, browser, sides, page):
        self.browser, self.sides, self.page, self._pictures = browser, sides, page, count()

    def front(self, item, language="en"):
        self.card = item, language
        self.show(self.sides[self.card][0])

    def flip(self):
        """Returns the verdict's sign, if there is one."""
        self._inspect()
        self.show(self.sides[self.card][1])
        self._inspect()
        return "".join(line[0] if line[0] in "✓✗" else "?" for line in self.browser.texts(".verdict"))

    def show(self, html):
        self.browser.run(f"show({json.dumps(html)})")

    def answer(self, responses):
        for place, response in enumerate(responses):
            if self.browser.texts("input"):
                self.browser.tap("input", place)
                self.browser.type(response)
            else:
                buttons = "button.option, button.choice"
                self.browser.tap(buttons, self.browser.texts(f":is({buttons}) .body").index(response))

    def text(self, selector=".quizbank"):
        return " ".join(self.browser.texts(selector))

    def number_asked(self):
        return int(re.search(r"\d+", self.text(".prompt"))[0])

    def _inspect(self):
        assert self.browser.run("document.documentElement.scrollWidth") <= PHONE["width"]
        assert self.browser.run(
            "[...document.images].every((image) => !image.complete || image.naturalWidth)"
        )
        assert not self.browser.texts("mjx-merror")
        assert not re.search(r"\\[(\[]|undefined|null|false", self.text())
        if folder := os.environ.get("SCREENSHOTS"):
            self.browser.screenshot(Path(folder, f"{next(self._pictures):03}-{'-'.join(self.card)}.png"))


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    from anki.collection import Collection

    if not (program := shutil.which("chromium")) or not MATHJAX.exists():
        reason = "These tests need Chromium and MathJax, which .ci/browser installs."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    folder = tmp_path_factory.mktemp("cards")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("QUIZBANK_HOME", str(folder))
        run("export", "anki", ROOT / "tests/data/cards.yaml", "--lang", "all", "-o", folder / "deck.apkg")
        run("export", "anki", ROOT / "tests/data/formulas.yaml", "-o", folder / "formulas.apkg")
    anki = Collection(str(folder / "collection.anki2"))
    import_into(anki, folder / "deck.apkg")
    import_into(anki, folder / "formulas.apkg")
    cards = map(anki.get_card, anki.find_cards(""))
    sides = {
        (card.note()["Item"], card.note()["Language"]): (card.question(), card.answer()) for card in cards
    }
    page = Path(anki.media.dir(), "reviewer.html")
    page.write_text(REVIEWER % MATHJAX.as_uri())
    anki.close()
    browser = Browser(program, folder / "profile")
    browser.open(page)
    yield Reviewer(browser, sides, page)
    browser.close()


@pytest.fixture
def fresh(opened):
    """For a test that changes the page itself."""
    yield opened
    opened.browser.open(opened.page)


@pytest.mark.parametrize("language", ["en", "ar"])
@pytest.mark.parametrize("item", ["choice", "multi", "truefalse", "text", "order", "match"])
def test_a_right_and_a_wrong_answer_are_marked(opened, item, language):
    right, wrong, remark = (WORDS[language] | SYMBOLS)[item]
    for responses, sign in ((right, "✓"), (wrong, "✗")):
        opened.front(item, language)
        opened.answer(responses)
        assert opened.flip() == sign
        assert bool(opened.text(".tile.is-wrong, .tile.is-missed")) is (sign == "✗")
    assert remark in opened.text(".tile.is-wrong .aside")
    direction = opened.browser.run("getComputedStyle(document.querySelector('.prompt')).direction")
    assert direction == {"en": "ltr", "ar": "rtl"}[language]


@pytest.mark.parametrize(("language", "digits"), [("en", "0123456789."), ("ar", "٠١٢٣٤٥٦٧٨٩٫")])
def test_numbers_are_fresh_and_the_back_solves_those_that_were_asked(opened, language, digits):
    for factor, sign in ((1 / 3, "✓"), (3, "✗")):
        opened.front("number", language)
        asked = opened.number_asked()
        opened.answer([f"{asked * factor:.1f} m".translate(str.maketrans("0123456789.", digits))])
        assert (opened.flip(), opened.number_asked()) == (sign, asked)
        assert opened.text(".solution") == f"{asked / 3:.1f} m"
    assert opened.text(".is-wrong .aside") in ("You multiplied.", "لقد ضربت.")


@pytest.mark.parametrize("language", ["en", "ar"])
def test_each_gap_has_a_box_and_unknown_text_is_left_to_the_student(opened, language):
    for responses, sign in ((["fit", " predict"], "✓"), (["Fit", "<b>predict</b>"], "?")):
        opened.front("cloze#c1", language)
        opened.answer(responses)
        opened.browser.press_enter()
        assert opened.browser.run("commands.splice(0)") == ["ans"]
        assert opened.flip() == sign
    assert (opened.text(".typed"), opened.text(".solution")) == ("Fit, <b>predict</b>", "fit, predict")
    assert "model.fit(X" in opened.text(".prompt")
    assert opened.browser.texts(".prompt .keyword") == ["def", "return"]


@pytest.mark.parametrize("language", ["en", "ar"])
def test_a_flash_card_shows_its_answer_only_on_the_back(opened, language):
    opened.front("card", language)
    asked = opened.text()
    assert opened.flip() == ""
    assert opened.text(".solution") not in asked


def test_each_showing_is_drawn_anew(opened):
    def showings(item, selector):
        front = json.dumps(opened.sides[item, "en"][0])
        texts = f"[...qa.querySelectorAll('{selector}')].map((e) => e.textContent)"
        return opened.browser.run(f"Array.from({{length: 60}}, () => (put({front}), {texts}))")

    options = showings("choice", "button .body")
    assert len({order[0] for order in options}) == 3
    assert {order[-1] for order in options} == {"None of them"}
    assert {tuple(order) for order in showings("truefalse", "button .body")} == {("True", "False")}
    assert ["Split", "Train", "Score"] not in showings("order", ".choice")
    assert len({prompt for (prompt,) in showings("number", ".prompt")}) > 3


def test_an_answer_can_be_changed_and_is_forgotten_at_the_next_showing(opened):
    opened.front("order")
    opened.answer(["Split", "Score"])
    opened.browser.tap(".slot", 1)
    opened.answer(["Train", "Score"])
    assert opened.flip() == "✓"
    opened.front("multi")
    opened.answer(["5", "2", "5", "4"])
    assert opened.flip() == "✓"
    opened.front("multi")
    assert opened.flip() == ""
    assert sorted(opened.browser.texts(".is-right .body")) == ["2", "4"]


def test_the_choice_outlives_a_new_page_and_night_mode_changes_the_colours(fresh):
    fresh.front("choice")
    order = fresh.browser.texts(".option .body")
    fresh.answer(["None of them"])
    fresh.browser.open(fresh.page)
    fresh.browser.run("document.body.classList.add('nightMode')")
    assert fresh.flip() == "✗"
    assert fresh.browser.texts(".option .body")[:3] == order[:3]
    assert fresh.browser.run("getComputedStyle(qa.querySelector('.verdict')).color") == "rgb(255, 143, 143)"


def test_without_storage_the_card_still_marks(fresh):
    fresh.browser.run("void Object.defineProperty(window, 'sessionStorage', {get() { throw Error() }})")
    fresh.front("number")
    fresh.answer([f"{fresh.number_asked()}/3"])
    assert fresh.flip() == "✓"


def test_without_script_or_state_it_is_a_plain_card(opened):
    front, back = (
        re.sub("<script>.*</script>", "", side, flags=re.S) for side in opened.sides["choice", "en"]
    )
    opened.show(front)
    assert len(opened.browser.texts("li")) == 4
    assert "✓" not in opened.text()
    opened.front("card")
    for html in (back, opened.sides["choice", "en"][1]):
        opened.show(html)
        assert (
            opened.text(".solution") == "✓ The test score ✗ The training score The model has seen those rows."
        )
        assert opened.text(".concept") == "A model that is too flexible learns the noise."


def test_a_label_can_be_shown_on_both_sides_and_again(opened):
    for _ in range(2):
        opened.front("label")
        opened.flip()
        assert opened.browser.run("qa.querySelector('math').textContent") == "F=ma"


@pytest.mark.parametrize(
    ("item", "rows"), [("lines", 2), ("inline-lines", 2), ("aligned-lines", 3), ("matrix", 2)]
)
def test_each_line_of_a_formula_has_a_row(opened, item, rows):
    opened.front(item)
    opened.flip()
    assert opened.browser.run("qa.querySelectorAll('mjx-mtr').length") == rows


def test_chemistry_and_common_shorthands_are_typeset(opened):
    opened.front("chemistry")
    opened.flip()
    formulas = opened.browser.run("[...qa.querySelectorAll('math')].map((e) => e.textContent)")
    # mhchem sets each script on an invisible `A`.
    assert [re.sub(r"[A\s]", "", text) for text in formulas[-2:]] == ["2H2+O2⟶2H2O", "x∈R"]
    assert opened.browser.run("qa.querySelectorAll('msub').length") == 6


@pytest.mark.parametrize(("gap", "typed"), [(1, ["BaSO4"]), (1, ["BaSO₄"]), (2, ["3", "2"]), (3, ["2-"])])
def test_gaps_and_variables_are_typeset_as_chemistry(opened, gap, typed):
    def lowered_and_raised():
        scripts = "qa.querySelector('.prompt').querySelectorAll('msub > :last-child, msup > :last-child')"
        return opened.browser.run(f"[...{scripts}].map((e) => e.textContent)")

    opened.front(f"precipitate#c{gap}")
    assert "[...]" in opened.browser.run("[...qa.querySelectorAll('mtext')].map((e) => e.textContent)")
    opened.answer(typed)
    assert opened.flip() == "✓"
    assert lowered_and_raised() == ["2+", "4", "2−", "4", "2"]


def test_text_in_a_formula_has_no_backslashes_and_arabic_reads_from_the_right(opened):
    opened.front("words")
    opened.flip()
    texts = opened.browser.run("[...qa.querySelectorAll('mtext')].map((e) => e.textContent)")
    wanted = ["max_depth", "50% R&D #1", "{a} b", "θερμοκρασία", "معدل التعلم", "خطأ"]
    assert [text.replace("\xa0", " ") for text in texts] == wanted
    words = "[...qa.querySelectorAll('mjx-utext')].filter((e) => /[ء-ي]/.test(e.textContent))"
    assert opened.browser.run(f"{words}.map((e) => e.textContent)") == wanted[-2:]


def test_formulas_stay_typeset_in_a_hint_and_in_filled_rows(opened):
    opened.front("halves")
    opened.browser.tap("summary")
    for _ in range(2):
        opened.browser.tap("button.choice")
    assert len(opened.browser.texts("details mjx-container, .filling mjx-container")) == 3
    assert opened.flip() == "✗"


def test_on_android_an_answer_can_be_typed_in_a_dialog(fresh):
    fresh.front("cloze#c1")
    assert not fresh.browser.texts(".keyboard")
    fresh.browser.run("document.documentElement.className = 'mobile android linux js'")
    fresh.browser.run("typed = ['fit', 'predict', null]; void (prompt = () => typed.shift())")
    fresh.front("cloze#c1")
    for place in (0, 1, 1):
        fresh.browser.tap(".keyboard", place)
    assert fresh.browser.run("[...qa.querySelectorAll('input')].map((e) => e.value)") == ["fit", "predict"]
    assert fresh.browser.run("document.documentElement.scrollWidth") <= PHONE["width"]
    fresh.browser.open(fresh.page)  # AnkiDroid loads a new page for the back.
    assert fresh.flip() == "✓"


NUMBERS = "0.5|0,5|.5|1/2|50 %|٥٠٪|5e-1|0,500|0.55|0.551|0.45|−0.5|+0.5|"
NUMBERS += "3457|3,457|3.457|3 457|3,457.0|345.700%|1,2,3|x"
POWERS = "1.807e24|1,807e24|1.807×10^24|1,807·10²⁴|1.807*10**24|1.807 x 10^(24)|1,807.10^24|10^24|18,070e23|"
POWERS += (
    "1.9e24|1.807e-24|1.807×10⁻²⁴|1e-999|0|1.807e24 mol / l|1.807e24 M|1.807e24 mM|1.807 × 10^3|1,807×10³"
)
TEXTS = (
    "Écart-type|ecart type|l’écart-type|ÉCART TYPE|écart|x[0] + 1|x[0]+1|X[0]+1|x [0]+ 1 1|μέσος|ΜΕΣΟΣ|1 2|12"
)


@pytest.mark.parametrize("language", ["en", "fr", "el"])
@pytest.mark.parametrize(
    ("body", "typed"),
    [
        ("type: number\nanswer: 0.5\ntolerance: 0.05", NUMBERS),
        ("type: number\nanswer: 3457", NUMBERS),
        ("type: number\nanswer: 3.457\nmistakes: [{answer: 3457, feedback: f}]", NUMBERS),
        ("type: number\nanswer: 50\nunit: '%'", NUMBERS),
        ("type: number\nanswer: 3 * 6.022e23\nunit: [mol/L, mol/l, M]", POWERS),
        ("type: number\nanswer: [0, 1.807e-24]", POWERS),
        ("type: number\nanswer: 1.807\nunit: ×10³", POWERS),
        ("type: text\nanswers: [écart-type, μέσος, 1 2]\nmistakes: [{answer: écart, feedback: f}]", TEXTS),
        ("type: text\nanswers: ['x[0] + 1']\nexact: true", TEXTS),
        ("type: text\nanswers: [१२]", "१२|१ २"),
        ("type: text\nanswers: [𝑥 𝑦]\nexact: true", "𝑥 𝑦|𝑥𝑦"),
    ],
    ids=range(11),
)
def test_the_card_never_contradicts_the_grader(opened, body, typed, language):
    (item,) = drawn(f"prompt: p\n{body}", language)
    source = (ROOT / "quizbank/exchange/anki/card/type.js").read_text(encoding="utf-8")
    key, responses = json.dumps(prepared_key(item.shape, language)), typed.split("|")
    verdicts = opened.browser.run(
        f"(() => {{ {source}; return {responses}.map((r) => judged([r], {key}, '{language}').verdict) }})()"
    )
    assert "right" in verdicts
    for response, verdict in zip(responses, verdicts, strict=True):
        if verdict != "unsure":
            try:
                assert (response, grade(item, response).correct) == (response, verdict != "wrong")
            except Unreadable:
                assert (response, verdict) == (response, "wrong")


def card_verdicts(opened, key, typed, language="en"):
    source = (ROOT / "quizbank/exchange/anki/card/type.js").read_text(encoding="utf-8")
    judge = f"(r) => judged([r], {json.dumps(key)}, '{language}').verdict"
    return opened.browser.run(f"(() => {{ {source}; return {json.dumps(typed)}.map({judge}) }})()")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_card_reads_powers_of_ten_and_each_spelling_of_a_unit(opened, language):
    (item,) = drawn("prompt: p\ntype: number\nanswer: 3 * 6.022e23\nunit: [mol/L, mol/l]", language)
    typed = [*POWERS.split("|")[:6], "1.81e24 mol/l", "1.9×10²⁴ mol/L", "1.81e24 mM"]
    verdicts = card_verdicts(opened, prepared_key(item.shape, language), typed, language)
    assert verdicts == [*["right"] * 7, "wrong", "unsure"]


@pytest.mark.parametrize(("unit", "same", "others"), UNITS)
def test_the_card_takes_the_units_that_the_grader_takes(opened, unit, same, others):
    (item,) = drawn(f"prompt: p\ntype: number\nanswer: 2.5\nunit: '{unit}'")
    key = prepared_key(item.shape, "en")
    assert set(card_verdicts(opened, key, [f"2.5 {each}" for each in same.split("|")])) == {"right"}
    assert set(card_verdicts(opened, key, [f"2.5 {each}" for each in others.split("|")])) == {"unsure"}


def test_the_card_has_the_finer_margin_below_a_power_of_ten(opened):
    (item,) = drawn("prompt: p\ntype: number\nanswer: 1.0e-8\nsignificant: 2")
    assert card_verdicts(opened, prepared_key(item.shape, "en"), ["9.6e-9", "9.96e-9"]) == ["wrong", "right"]


def test_a_note_from_an_earlier_export_keeps_its_unit(opened):
    key = {"cases": [{"verdict": "right", "ranges": [["2", "2"]]}], "units": ["$/(m^2)"], "point": "."}
    assert card_verdicts(opened, key, ["2 $/(m^2)", "3 $/(m^2)", "2 m"]) == ["right", "wrong", "unsure"]


def test_the_card_never_contradicts_a_listed_verdict(opened):
    source = (ROOT / "quizbank/exchange/anki/card/type.js").read_text(encoding="utf-8")
    cases, asked = [], []
    for language in LANGUAGES:
        own, path = bank_for(language)
        bank = load_bank(path)
        keys = (prepared_key(bank.draw(ref, language, 0).shape, language) for ref in bank.item_refs())
        asked += ([[case.typed], key, language] for case, key in zip(own, keys, strict=True))
        cases += own
    script = f"(() => {{ {source}; return {json.dumps(asked)}.map((each) => judged(...each).verdict) }})()"
    verdicts = opened.browser.run(script)
    allowed = {"right": ("right", "near"), "near": ("right", "near"), "wrong": ("wrong",)}
    pairs = zip(cases, verdicts, strict=True)
    assert [
        (case, given) for case, given in pairs if case.verdict not in allowed.get(given, [case.verdict])
    ] == []
    assert verdicts.count("unsure") < len(cases) * 2 / 3
