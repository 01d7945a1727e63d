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
from quizbank.system.folders import data_file


def _path(bank: Bank) -> Path:
    return data_file(f"exam-{hashlib.sha256(bank.id.encode()).hexdigest()[:16]}.json")


def is_unfinished(bank: Bank) -> bool:
    return _path(bank).exists()


def discard(bank: Bank) -> None:
    _path(bank).unlink(missing_ok=True)


def save(exam: Paper) -> None:
    """The window that opened the exam last holds it, so that a forgotten one cannot overwrite answers."""
    path = _path(exam.bank)
    if exam.holder and not (path.exists() and exam.holder.encode() in path.read_bytes()):
        raise QuizbankError("This exam was resumed, handed in or discarded in another window.")
    holder = exam.holder or os.urandom(8).hex()
    tasks = [
        {
            "item": task.ref.key,
            "lang": task.language,
            "seed": task.seed,
            "response": task.response,
            "fingerprint": None if task.response is None else task.fingerprint,
            "rating": task.rating,
            "seconds": task.seconds,
        }
        for task in exam.tasks
    ]
    stored = {"started": exam.started.isoformat(), "minutes": exam.minutes, "position": exam.position}
    stored |= {"handed_in": exam.is_handed_in, "holder": holder}
    with replacing(path) as file:
        file.write(json.dumps(stored | {"tasks": tasks + exam.absent}).encode())
    exam.holder = holder


def resume(bank: Bank) -> Paper | None:
    """Questions that have since vanished are left out, and those that were edited are asked afresh."""
    if not is_unfinished(bank):
        return None
    advice = "Start another with `quizbank exam --restart`."
    try:
        stored = json.loads(_path(bank).read_bytes())
        if (exam := _restored(bank, stored)).absent and not bank.is_entire:
            exam = _restored(load_bank(bank.head), stored)  # The exam may be on another part of the bank.
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise QuizbankError(
            f"Cannot read the unfinished exam in {_path(bank)}: {cause_of(error)}. {advice}"
        ) from error
    if not exam.tasks:
        raise QuizbankError(f"Every question of the unfinished exam is now missing or broken. {advice}")
    return exam


def _restored(bank: Bank, stored: dict[str, Any]) -> Paper:
    refs = {key: ref for ref in bank.item_refs() for key in ref.all_keys}
    started = datetime.fromisoformat(stored["started"])
    exam = Paper(bank, [], started, stored["minutes"], is_handed_in=stored["handed_in"], is_resumed=True)
    places = []  # To go on from: where it stopped, and each question that needs a new answer.
    for place, each in enumerate(stored["tasks"]):
        response = each["response"]
        if place == stored["position"]:
            places.append(len(exam.tasks))
        if not (ref := refs.get(each["item"])):
            exam.absent.append(each)
            exam.voided += response is not None
            continue
        task = Task(bank, ref, each["lang"], int(each["seed"]), seconds=float(each["seconds"]))
        if response is not None and each["fingerprint"] == task.fingerprint:
            task.response = response if isinstance(response, str) else tuple(response)
            task.rating = Rating(each["rating"]) if each["rating"] else None
        elif response is not None:
            places.append(len(exam.tasks))
            exam.voided += 1
        exam.tasks.append(task)
    exam.position = min([*places, len(exam.tasks) - 1])
    return exam
