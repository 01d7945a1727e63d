"""Keeping an unfinished exam, one for each bank, so that it can be resumed. Its clock stops meanwhile."""

import hashlib
import json
import os
from datetime import datetime
from pathlib import Path
from typing import Any

from quizbank.bank.bank import Bank
from quizbank.bank.load import load_bank
from quizbank.model.events import Rating
from quizbank.study.exam.paper import Paper, Task
from quizbank.system.errors import QuizbankError, cause_of
from quizbank.system.files import replacing
from quizbank.system.folders import Folders


class ExamStore:
    def __init__(self, folders: Folders) -> None:
        self._folders = folders

    def _path(self, bank: Bank) -> Path:
        return self._folders.data_file(f"exam-{hashlib.sha256(bank.id.encode()).hexdigest()[:16]}.json")

    def is_unfinished(self, bank: Bank) -> bool:
        return self._path(bank).exists()

    def discard(self, bank: Bank) -> None:
        self._path(bank).unlink(missing_ok=True)

    def save(self, paper: Paper) -> None:
        """The window that opened the exam last holds it, so that a forgotten one cannot overwrite answers."""
        path = self._path(paper.bank)
        if paper.holder and not (path.exists() and paper.holder.encode() in path.read_bytes()):
            raise QuizbankError("This exam was resumed, handed in or discarded in another window.")
        holder = paper.holder or os.urandom(8).hex()
        tasks = [
            {
                "item": task.ref.key,
                "lang": task.language,
                "seed": task.seed,
                "form": task.form,
                "response": task.response,
                "fingerprint": None if task.response is None else task.fingerprint,
                "rating": task.rating,
                "seconds": task.seconds,
            }
            for task in paper.tasks
        ]
        stored = {"started": paper.started.isoformat(), "minutes": paper.minutes, "position": paper.position}
        stored |= {"handed_in": paper.is_handed_in, "holder": holder}
        with replacing(path) as file:
            file.write(json.dumps(stored | {"tasks": tasks + paper.absent}).encode())
        paper.holder = holder

    def resume(self, bank: Bank) -> Paper | None:
        """Questions that have since vanished are left out, and those that were edited are asked afresh."""
        if not self.is_unfinished(bank):
            return None
        advice = "Start another with `quizbank exam --restart`."
        try:
            stored = json.loads(self._path(bank).read_bytes())
            if (paper := _restored(bank, stored)).absent and not bank.is_entire:
                paper = _restored(
                    load_bank(bank.head), stored
                )  # The exam may be on another part of the bank.
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise QuizbankError(
                f"Cannot read the unfinished exam in {self._path(bank)}: {cause_of(error)}. {advice}"
            ) from error
        if not paper.tasks:
            raise QuizbankError(f"Every question of the unfinished exam is now missing or broken. {advice}")
        return paper


def _restored(bank: Bank, stored: dict[str, Any]) -> Paper:
    refs = {key: ref for ref in bank.item_refs() for key in ref.all_keys}
    started = datetime.fromisoformat(stored["started"])
    paper = Paper(bank, [], started, stored["minutes"], is_handed_in=stored["handed_in"], is_resumed=True)
    places = []  # To go on from: where it stopped, and each question that needs a new answer.
    for place, each in enumerate(stored["tasks"]):
        response = each["response"]
        if place == stored["position"]:
            places.append(len(paper.tasks))
        if not (ref := refs.get(each["item"])):
            paper.absent.append(each)
            paper.voided += response is not None
            continue
        task = Task(bank, ref, each["lang"], int(each["seed"]), seconds=float(each["seconds"]))
        if (form := each.get("form", 1)) != 1 and form in ref.question.forms:
            task.form = form
        if response is not None and each["fingerprint"] == task.fingerprint:
            task.response = response if isinstance(response, str) else tuple(response)
            task.rating = Rating(each["rating"]) if each["rating"] else None
        elif response is not None:
            places.append(len(paper.tasks))
            paper.voided += 1
        paper.tasks.append(task)
    paper.position = min([*places, len(paper.tasks) - 1])
    return paper
