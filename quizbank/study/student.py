"""One student: their folders, log, settings and clock, and all that they can do. Front ends start here.

Much is imported on use, so that a command loads only what it needs.
"""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from datetime import date, datetime
from functools import cached_property
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, BinaryIO, Self

from quizbank.study.limits import DEFAULT_QUESTIONS, MOST_MINUTES, MOST_PER_DAY, check_count
from quizbank.study.settings import Settings
from quizbank.system.errors import QuizbankError, RefusedInput
from quizbank.system.folders import LOG_FILE, Folders
from quizbank.system.reporting import OnProgress, Reporter
from quizbank.text.languages import closest_language

if TYPE_CHECKING:
    from quizbank.bank.bank import Bank, Chapter, ItemRef
    from quizbank.exchange.anki.export.package import Exported
    from quizbank.exchange.progress_files import Merged
    from quizbank.progress.log import ProgressLog
    from quizbank.study.bank_progress import BankProgress
    from quizbank.study.exam.paper import Paper
    from quizbank.study.exam.session import ExamSession
    from quizbank.study.exam.store import ExamStore
    from quizbank.study.home import Home
    from quizbank.study.lessons import Lessons
    from quizbank.study.plan.planning import PlanReport
    from quizbank.study.recorder import Recorder
    from quizbank.study.session import StudySession
    from quizbank.study.statistics import Statistics

AnyPath = str | os.PathLike[str]


def system_clock() -> datetime:
    return datetime.fromtimestamp(time.time())


class Student:
    """Use it in a `with`. Students share nothing, and each may be used by one thread at a time."""

    def __init__(
        self,
        home: AnyPath | None = None,
        *,
        clock: Callable[[], datetime] = system_clock,
        on_notice: Callable[[str], object] = lambda _: None,
        on_progress: OnProgress | None = None,
    ) -> None:
        """Without a `home`, it is the student whom the `quizbank` command serves."""
        self.folders, self.on_notice, self._clock = Folders.at(home), on_notice, clock
        self.settings = Settings(self.folders.config / "settings.json")
        self.reporter = Reporter(lambda message: self.on_notice(message), on_progress)
        self._open = ExitStack()
        self._log: ProgressLog | None = None
        # By the bank's id and the part that was opened, so that a reloaded bank replaces the old one.
        self._recorders: dict[tuple[str, Path], Recorder] = {}
        self._claimed: dict[str, Bank] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._log, self._recorders = None, {}
        self._open.__exit__(kind, error, trace)

    def close(self) -> None:
        self.__exit__(None, None, None)

    def now(self) -> datetime:
        now = self._clock()
        return now if now.tzinfo else now.astimezone()

    @property
    def log(self) -> ProgressLog:
        """Opened, and made if need be, at first use."""
        if self._log is None:
            from quizbank.progress.log import ProgressLog

            self._log = self._open.enter_context(ProgressLog(self.folders.data_file(LOG_FILE), self.reporter))
        return self._log

    # Banks

    def claim(self, bank: Bank, *, is_confirmed: bool = False) -> None:
        """Raises if the bank's id stands for another bank here. Every other method checks this too."""
        if is_confirmed or self._claimed.get(bank.id) is not bank:
            from quizbank.study.bank_identity import claim_id

            claim_id(bank, self.folders, self.settings, lambda: self.log, is_confirmed=is_confirmed)
            self._claimed[bank.id] = bank

    def recorder(self, bank: Bank) -> Recorder:
        """For flagging and suspending outside a session."""
        from quizbank.study.recorder import Recorder

        recorder = self._recorders.get((bank.id, bank.scope))
        if not recorder or recorder.bank is not bank:
            self.claim(bank)
            recorder = self._recorders[bank.id, bank.scope] = Recorder(bank, self.log, self.now)
        return recorder

    def progress(self, bank: Bank) -> BankProgress:
        """A snapshot, and the same one until the log or the day changes."""
        return self.recorder(bank).progress()

    def home(self, bank: Bank, tag: str | None = None) -> Home:
        from quizbank.study.home import Home

        return Home(self.progress(bank), bank.item_refs(tag), tag, self.has_unfinished_exam(bank))

    def statistics(self, bank: Bank) -> Statistics:
        from quizbank.study.statistics import Statistics

        return Statistics(self.progress(bank))

    # Studying

    def study(
        self,
        banks: Bank | Sequence[Bank],
        *,
        language: str | None = None,
        tag: str | None = None,
        refs: Sequence[ItemRef] | None = None,
        limit: int | None = None,
        cram: bool = False,
        seed: int | None = None,
    ) -> StudySession:
        """Today's work in one bank or several, or only in the items that `tag` or `refs` name."""
        from quizbank.study.session import StudySession, Subject

        check_count("limit", limit, 1)
        banks = banks if isinstance(banks, Sequence) else [banks]
        if not banks or len({bank.id for bank in banks}) < len(banks):
            raise QuizbankError("A session needs at least one bank, and takes each bank once.")
        check_tag(banks, tag)
        # A bank that lacks the language is shown in its own, provided that some bank has it.
        offering = [bank for bank in banks if language and closest_language(language, bank.languages)]
        subjects = [
            Subject(
                self.recorder(bank),
                _chosen(bank, tag, refs),
                self.settings.language_for(bank, None if offering and bank not in offering else language),
            )
            for bank in banks
        ]
        self.log.check_writable()
        return StudySession(subjects, self._lessons, self.now, limit=limit, cram=cram, seed=seed)

    @cached_property
    def _lessons(self) -> Lessons:
        from quizbank.study.lessons import Lessons

        return Lessons(self.settings)

    def exam(
        self,
        bank: Bank,
        *,
        questions: int = DEFAULT_QUESTIONS,
        minutes: int | None = None,
        language: str | None = None,
        tag: str | None = None,
        refs: Sequence[ItemRef] | None = None,
        seed: int | None = None,
        restart: bool = False,
    ) -> ExamSession:
        """The bank's unfinished mock exam, or with `restart` or without one, a new exam."""
        from quizbank.study.exam.paper import Paper, draw_paper

        check_count("questions", questions, 1)
        check_count("minutes", minutes, 1, MOST_MINUTES)
        check_tag([bank], tag)
        self.log.check_writable()
        if not restart and (resumed := self.resume_exam(bank)):
            return resumed
        if not (active := self.progress(bank).active(_chosen(bank, tag, refs))):
            raise RefusedInput("Every question here is suspended. Bring some back in the app's browser.")
        language = self.settings.language_for(bank, language)
        tasks = draw_paper(bank, active, questions, language, seed, self.recorder(bank).next_form)
        return self._exam_on(Paper(bank, tasks, self.now(), minutes))

    def resume_exam(self, bank: Bank) -> ExamSession | None:
        self.claim(bank)
        paper = self._exams.resume(bank)
        return self._exam_on(paper) if paper else None

    def has_unfinished_exam(self, bank: Bank) -> bool:
        return self._exams.is_unfinished(bank)

    @property
    def _exams(self) -> ExamStore:
        from quizbank.study.exam.store import ExamStore

        return ExamStore(self.folders)

    def _exam_on(self, paper: Paper) -> ExamSession:
        from quizbank.study.exam.session import ExamSession

        return ExamSession(paper, self.recorder(paper.bank), self._exams, self.now)

    # Scheduling

    def plan(
        self,
        bank: Bank,
        *,
        exam: date | str | None = None,
        per_day: int | None = None,
        final_per_day: int | None = None,
        chapters: Sequence[Chapter | int | str] | None = None,
        keep_chapters: bool = False,
    ) -> PlanReport:
        """Make or change the plan for an exam, or with nothing given only report on it.

        A new date covers `chapters`, or else the part of the bank that was opened, unless `keep_chapters`.
        """
        from quizbank.study.daily_queue import part_of
        from quizbank.study.plan import planning

        recorder = self._recorder_of_whole(bank)
        parts = planning.chapter_parts(recorder.bank, chapters) if chapters else None
        if exam is not None and parts is None and not keep_chapters:
            parts = [] if bank.is_entire else [part_of(bank, bank.scope)]
        if (exam, per_day, final_per_day, parts) != (None, None, None, None):
            planning.change_plan(recorder, exam, per_day, final_per_day, parts)
        return planning.plan_report(recorder)

    def end_plan(self, bank: Bank) -> None:
        from quizbank.study.plan.planning import end_plan

        end_plan(self._recorder_of_whole(bank))

    def set_target_recall(self, bank: Bank, recall: float) -> None:
        from quizbank.model.events import TargetRecall
        from quizbank.schedule.preferences import HIGHEST_TARGET, LOWEST_TARGET

        if not LOWEST_TARGET <= recall <= HIGHEST_TARGET:
            raise RefusedInput(f"The target recall must be from {LOWEST_TARGET} to {HIGHEST_TARGET}.")
        self.recorder(bank).choose(TargetRecall(recall))

    def set_new_per_day(self, bank: Bank, count: int) -> None:
        from quizbank.model.events import Allowance

        check_count("count", count, 0, MOST_PER_DAY)
        self.recorder(bank).choose(Allowance(count))

    def reset(self, bank: Bank) -> None:
        """Make the opened part of a bank new again, after a backup."""
        recorder = self.recorder(bank)
        self.log.back_up("reset")
        recorder.reset(bank.item_refs())

    def _recorder_of_whole(self, bank: Bank) -> Recorder:
        """A plan belongs to all of a bank, whichever part is open."""
        from quizbank.bank.load import load_bank

        if bank.is_entire:
            return self.recorder(bank)
        whole = self._recorders.get((bank.id, bank.head.parent))
        is_same = whole and [one.digest for one in whole.bank.files] == [one.digest for one in bank.files]
        return whole if whole and is_same else self.recorder(load_bank(bank.head))

    # Moving progress

    def export_progress(self, path: AnyPath, *, overwrite: bool = False) -> int:
        """Returns the number of events."""
        from quizbank.progress.exporting import export

        return export(self.log, Path(path), overwrite=overwrite)

    def import_progress(self, *sources: AnyPath | BinaryIO) -> list[Merged]:
        """From exports, other progress files and Anki packages: all of them, or none if one is bad."""
        from quizbank.exchange.progress_files import Merged, read_all

        files = [Path(each) if isinstance(each, str | os.PathLike) else each for each in sources]
        with ExitStack() as stack:
            found = read_all(files, self.folders, self.reporter, stack)
            counts = self.log.merge_rows(found)
        return [Merged(added, rows.count - added) for rows, added in zip(found, counts, strict=True)]

    def check_progress(self) -> int:
        """Verify the log, get back what only a backup holds, rebuild the schedule, and count the events."""
        self.log.verify()
        self.log.recover()
        self.log.rebuild()
        return self.log.event_count()

    def export_anki(
        self,
        bank: Bank,
        path: AnyPath,
        *,
        languages: Sequence[str] = (),
        tag: str | None = None,
        with_progress: bool = False,
        force: bool = False,
        overwrite: bool = False,
    ) -> Exported:
        """`languages` may hold `all`. With `force`, Anki updates every note, changed or not."""
        from quizbank.bank.opening import check_valid
        from quizbank.exchange.anki.export.package import export_package

        check_valid(bank)  # A question that is left out would be withdrawn from the student's deck.
        self.claim(bank)
        asked = {self.settings.language_for(bank, each) for each in languages or ("",) if each != "all"}
        # In the bank's order, so that the order of the request does not change the package.
        chosen = [each for each in bank.languages if each in asked or "all" in languages]
        check_tag([bank], tag)
        schedule = None
        if with_progress:
            from quizbank.exchange.anki.export.history import AnkiProgress

            if len(chosen) > 1:
                raise QuizbankError(
                    "A question's history fits one card, so --progress takes one language. Give one --lang."
                )
            now = self.progress(bank)
            recall = now.preferences.target_recall
            schedule = AnkiProgress(self.log, bank.id, now.states, now.suspended, recall).schedule
        return export_package(
            bank,
            chosen,
            Path(path),
            int(self.now().timestamp()),
            folders=self.folders,
            open_log=lambda: self.log,
            tag=tag,
            force=force,
            overwrite=overwrite,
            schedule=schedule,
        )


def check_tag(banks: Sequence[Bank], tag: str | None) -> None:
    if tag is not None and not any(bank.item_refs(tag) for bank in banks):
        tags = sorted({known for bank in banks for question in bank.questions() for known in question.tags})
        raise QuizbankError(f"No question has the tag `{tag}`. Tags here: {', '.join(tags) or 'none'}.")


def _chosen(bank: Bank, tag: str | None, refs: Sequence[ItemRef] | None) -> Sequence[ItemRef]:
    if refs is None:
        return bank.item_refs(tag)
    return [ref for ref in refs if bank.holds(ref) and (tag is None or tag in ref.question.tags)]
