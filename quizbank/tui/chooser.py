"""A Pick or a Pair while it is being answered: the cursor, what is chosen, and how that looks."""

from dataclasses import dataclass, field

from quizbank.model.items import Pair, Pick
from quizbank.study.pages import slot_row
from quizbank.text.blocks import Block, Span, from_markdown, literal, marked
from quizbank.tui.prose import Row

_RIGHT, _WRONG = Span("✓ ", ("right",)), Span("✗ ", ("wrong",))


@dataclass
class Chooser:
    shape: Pick | Pair
    cursor: int = -1  # On nothing at first, so that one Enter too many answers nothing.
    chosen: list[int] = field(default_factory=list)

    @property
    def takes_one(self) -> bool:
        return isinstance(self.shape, Pick) and not self.shape.many

    @property
    def is_ready(self) -> bool:
        if isinstance(self.shape, Pick):
            return bool(self.chosen)
        return len(self.chosen) == len(self.shape.solution)

    def move(self, step: int) -> None:
        self.cursor = max(self.cursor + step, -1) % len(self.shape.choices)

    def choose(self, index: int) -> None:
        """A match may use a choice again. Anywhere else, choosing it again takes it back."""
        self.cursor = index
        if self.takes_one:
            self.chosen = [index]
        elif index in self.chosen and (isinstance(self.shape, Pick) or self.shape.is_sequence):
            self.chosen.remove(index)
        elif isinstance(self.shape, Pick) or not self.is_ready:
            self.chosen.append(index)

    def take_back(self) -> None:
        self.chosen[-1:] = []

    def choice_rows(self, is_marked: bool) -> list[Row]:
        if is_marked and isinstance(self.shape, Pair):
            return []
        rows = []
        for index, text in enumerate(self.shape.choices):
            is_chosen = index in self.chosen
            lead = Span("› " if index == self.cursor and not is_marked else "  ", ("key",))
            box, is_dim = Span(""), False
            if isinstance(self.shape, Pick):
                if self.shape.many or is_marked:
                    box = Span(("[{}] " if self.shape.many else "({}) ").format("•" if is_chosen else " "))
                if is_marked and self.shape.options[index].correct:
                    lead = _RIGHT
                elif is_marked:
                    lead, is_dim = _WRONG if is_chosen else lead, not is_chosen
            else:
                is_dim = is_chosen
            number = Span(f"{index + 1} ", ("key",))
            rows.append(
                Row(
                    marked((lead, number, box), from_markdown(text, "dim") if is_dim else from_markdown(text))
                )
            )
        return rows

    def slot_blocks(self, is_marked: bool) -> list[Block]:
        if isinstance(self.shape, Pick):
            return []
        blocks: list[Block] = []
        for slot, right in enumerate(self.shape.solution):
            lead = Span("  ")
            if slot < len(self.chosen):
                filling = from_markdown(self.shape.choices[self.chosen[slot]])
                lead = (_RIGHT if self.chosen[slot] == right else _WRONG) if is_marked else lead
            else:
                is_next = slot == len(self.chosen) and not is_marked
                filling = [literal("?", "key") if is_next else literal("…", "dim")]
            blocks += marked((lead,), slot_row(self.shape, slot, filling))
        return blocks
