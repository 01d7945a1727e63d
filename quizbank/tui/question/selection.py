"""A Pick or a Pair while it is being answered: the cursor, and what is chosen."""

from dataclasses import dataclass, field

from quizbank.model.items import UNFILLED, Pair, Pick


@dataclass
class Selection:
    shape: Pick | Pair
    chosen: list[int] = field(default_factory=list)  # For a match, one for each row, or UNFILLED.
    cursor: int = -1  # On nothing at first, so that one Enter too many answers nothing.
    slot: int = 0  # The row of a match that is filled next.

    def __post_init__(self) -> None:
        if isinstance(self.shape, Pair) and self.is_match:
            self.chosen += [UNFILLED] * (len(self.shape.slots) - len(self.chosen))

    @property
    def takes_one(self) -> bool:
        return isinstance(self.shape, Pick) and not self.shape.many

    @property
    def is_match(self) -> bool:
        return isinstance(self.shape, Pair) and not self.shape.is_sequence

    @property
    def is_begun(self) -> bool:
        return any(index != UNFILLED for index in self.chosen)

    @property
    def is_ready(self) -> bool:
        if isinstance(self.shape, Pick):
            return self.is_begun
        return len(self.chosen) == len(self.shape.solution) and UNFILLED not in self.chosen

    @property
    def offered(self) -> list[int]:
        """A step that has its place leaves the list."""
        is_sequence = isinstance(self.shape, Pair) and self.shape.is_sequence
        return [
            index for index in range(len(self.shape.choices)) if not (is_sequence and index in self.chosen)
        ]

    def move(self, step: int) -> None:
        if offered := self.offered[::step]:
            self.cursor = next((index for index in offered if (index - self.cursor) * step > 0), offered[0])

    def move_slot(self, step: int) -> None:
        self.slot = (self.slot + step) % len(self.chosen)

    def choose(self, index: int) -> None:
        """A match may use a choice again. Anywhere else, choosing it again takes it back."""
        if not 0 <= index < len(self.shape.choices):
            return
        if self.cursor >= 0:  # A digit or a click brings no cursor, or the next Enter would choose again.
            self.cursor = index
        if self.takes_one:
            self.chosen = [index]
        elif self.is_match:
            self.chosen[self.slot] = index
            if UNFILLED in self.chosen:
                self.slot = self.chosen.index(UNFILLED)
        elif index in self.chosen:
            self.chosen.remove(index)
        else:
            self.chosen.append(index)
            if self.cursor >= 0 and index not in self.offered:
                self.move(1)

    def take_back(self) -> None:
        if not self.is_match:
            self.chosen[-1:] = []
            self.cursor = -1 if isinstance(self.shape, Pick) else self.cursor
        elif filled := [slot for slot, index in enumerate(self.chosen) if index != UNFILLED]:
            self.slot = self.slot if self.slot in filled else filled[-1]
            self.chosen[self.slot] = UNFILLED
