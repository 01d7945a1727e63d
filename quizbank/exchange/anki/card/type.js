// Type: text or a number, compared with answers that the exporter has prepared.
// This is not the whole grader, so what it does not recognise is left to the student.

const westernDigits = (text) => text.replace(/[٠-٩۰-۹]/g, (digit) => digit.charCodeAt(0) & 15);

function normal(text, exact, language) {
  text = text.replace(/\p{Cf}/gu, "").normalize("NFC").trim().replace(/\s+/g, " ");
  // In words a space may matter, as in `a symmetric`, so the key lists the spacings that are right.
  if (!exact) return westernDigits(text).toLocaleLowerCase(language).replace(/ς/g, "σ").replace(/’/g, "'");
  const parted = /[\p{L}\p{N}_]/u; // A space counts only between two of these.
  return text.replace(/(\S) (?=(\S))/gu, (both, last, next) => (parted.test(last) && parted.test(next) ? both : last));
}

// The patterns are the grader's, the longest first. A note from an earlier export has only its `units`.
function withoutUnit(text, { units, patterns }) {
  const ways = patterns || units.map((unit) => unit.replace(/\W/g, "\\$&"));
  const unit = ways.map((way) => new RegExp(` ?${way}$`)).find((way) => way.test(text));
  return unit ? text.replace(unit, "") : text;
}

// `e24` for each usual way to write `× 10²⁴`.
function withExponent(text) {
  const level = (raised) => "^" + [...raised].map((sign) => "0123456789-+"["⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺".indexOf(sign)]).join("");
  return text
    .replace(/[⁻⁺]?[⁰¹²³⁴-⁹]+$/, level)
    .replace(/^(-?)(?=10(\^|\*\*))/, (sign) => sign + "1×")
    .replace(/(\d)(?: ?[×x*·] ?| )10 ?(?:\^|\*\*) ?[({]?([-+]?\d+)[)}]?$/i, "$1e$2")
    .replace(/(\d) ?e ?(?=[-+]?\d)/i, "$1e");
}

// The value, if the text is plainly a number, and whether it could be read another way.
function numberIn(typed, key) {
  typed = westernDigits(typed).replace(/\p{Cf}/gu, "").replace(/\s+/g, " ").trim();
  typed = typed.replace(/[−–]/g, "-").replace(/[⋅∙]/g, "·").replace(/٪/g, "%");
  const bare = withoutUnit(typed, key);
  const text = withExponent(bare);

  const fraction = /^(-?\d{1,9}) ?\/ ?([1-9]\d{0,8})$/.exec(text);
  if (fraction) return { value: fraction[1] / fraction[2], isSure: true };
  const grouped = /^-?[1-9]\d{0,2}([ .,٬])\d{3}(\1\d{3}){0,3}$/.exec(text);
  if (grouped && (grouped[1] !== key.point || grouped[2])) {
    return { value: Number(text.replace(/[ .,٬]/g, "")), isSure: " ٬".includes(grouped[1]) };
  }
  const plain = /^([-+]?)(\d*)(?:([.,٫])(\d+))?(?:e([-+]?\d{1,3}))?( ?%)?$/i.exec(text);
  if (!plain) return null;
  const [, sign, whole, mark, part = "", exponent = 0, percent] = plain;
  // A float tells fifteen digits apart, and only within its range.
  if (!(whole + part) || (whole + part).length > 15 || Math.abs(exponent) > 290) return null;
  // With a group's look, `1,500%` may be either, but `1,500e3` is a decimal.
  const isDecimal = mark === key.point || (plain[5] && whole.length === 1);
  if ((percent || plain[5] || sign === "+") && part.length === 3 && Number(whole) && !isDecimal) return null;
  if (percent && bare !== typed) return null;
  // `25%` may also be meant as 25.
  return { value: Number(`${sign}0${whole}.${part}0e${exponent - (percent ? 2 : 0)}`), isSure: !percent };
}

// The first of the key's cases that the response fits, or a verdict for want of one.
function judged(response, key, language) {
  if (key.units) {
    const number = numberIn(response[0], key);
    const within = ([low, high]) => Number(low) <= number.value && number.value <= Number(high);
    const found = number && key.cases.find((candidate) => candidate.ranges.some(within));
    if (found && (number.isSure || found.verdict === "right")) return found;
    return { verdict: number && number.isSure ? "wrong" : "unsure" };
  }
  const fits = (spellings, place) => {
    const form = (text) => normal(text, key.exact[place], language);
    return spellings.map(form).includes(form(response[place]));
  };
  return key.cases.find((candidate) => candidate.blanks.every(fits)) || { verdict: "unsure" };
}

function flip() {
  if (typeof pycmd === "function") pycmd("ans");
  else if (typeof showAnswer === "function") showAnswer();
}

// By default AnkiDroid gives a box on a card no keyboard, but a dialog is Android's own and gets one.
function withDialog(input) {
  const open = button("keyboard", null, ["⌨"], () => {
    const text = prompt(input.placeholder, input.value);
    if (text === null) return;
    input.value = text;
    input.dispatchEvent(new Event("input"));
  });
  open.setAttribute("aria-label", input.placeholder);
  return element("div", "with-dialog", input, open);
}

const type = {
  ask(front, state, words) {
    const blanks = front.querySelector(".blanks");
    const kinds = blanks.dataset.kinds.split(" ");
    state.response = kinds.map(() => "");
    const inputs = kinds.map((kind, place) => {
      const input = element("input", "tile tappable " + kind);
      const label = words.yours + (kinds.length > 1 ? ` ${place + 1}` : "");
      const settings = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
      Object.assign(settings, { placeholder: label, "aria-label": label }, kind !== "words" && { dir: "ltr" });
      Object.entries(settings).forEach(([name, value]) => input.setAttribute(name, value));
      input.addEventListener("input", () => {
        state.response[place] = input.value;
        save(state);
      });
      input.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" || event.isComposing) return;
        if (inputs[place + 1]) inputs[place + 1].focus();
        else flip();
      });
      return input;
    });
    blanks.append(...(document.documentElement.classList.contains("android") ? inputs.map(withDialog) : inputs));
    save(state);
    // On a phone, the keyboard would cover the question before it is read.
    if (matchMedia("(hover: hover)").matches) setTimeout(() => inputs[0].focus({ preventScroll: true }));
  },

  mark(front, solution, state, words, language) {
    const solved = solution.querySelector(".solved");
    if (solved) front.querySelector(".prompt").replaceWith(element("div", "prompt", ...contentOf(solved)));
    if (!state.response.join("").trim()) return false;

    const { verdict, mistake } = judged(state.response, JSON.parse(solution.dataset.key), language);
    const [className, sign] = LOOKS[verdict];
    const feedback = solution.querySelector(`[data-mistake="${mistake}"] .aside`);
    // MathJax leaves `code` alone.
    const typed = element("code", "typed", state.response.join(", "));
    solution.before(tile("div", className, sign, element("div", "tag", words.yours), typed, feedback));
    all(solution, "[data-mistake]").forEach((other) => other.remove());
    return verdict;
  },
};
