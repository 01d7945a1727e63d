"""Banks of any size: the course's questions, with words swapped at random so that they differ.

python benchmarks/banks.py FOLDER QUESTIONS
"""

import re
import sys
from pathlib import Path
from random import Random

import yaml

COURSE = Path(__file__).parent.parent / "questions"
QUESTIONS_PER_TOPIC, TOPICS_PER_CHAPTER = 25, 10
_SHORT = 40  # Two short options could come out alike.
_WORD = re.compile(r"(?<= )[^\W\d_]{4,}(?= )")


def generate(folder, size, seed=1):
    random = Random(seed)
    head = yaml.safe_load((COURSE / "bank.yaml").read_bytes())
    topics = [yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in sorted(COURSE.glob("*/*.yaml"))]
    models = [question for topic in topics for question in topic["questions"]]
    words = {tag: _WORD.findall(" ".join(q["explanation"][tag] for q in models)) for tag in head["languages"]}

    def varied(value, language=None):
        if isinstance(value, dict):
            return {key: varied(ref, key if key in words else None) for key, ref in value.items()}
        if isinstance(value, list):
            return [varied(ref) for ref in value]
        if language and isinstance(value, str) and "```" not in value and len(value) > _SHORT:
            return _WORD.sub(lambda _: random.choice(words[language]), value)
        return value

    chapters = {}
    for number, first in enumerate(range(0, size, QUESTIONS_PER_TOPIC)):
        questions = [
            varied(random.choice(models)) | {"id": f"q{index}", "concept": f"c{number}"}
            for index in range(first, min(first + QUESTIONS_PER_TOPIC, size))
        ]
        concepts = {f"c{number}": varied(random.choice(models)["explanation"])}
        topic = {"title": f"Topic {number}", "concepts": concepts, "questions": questions}
        chapter = f"chapter-{number // TOPICS_PER_CHAPTER:03}"
        chapters[chapter] = {"folder": chapter}
        (folder / chapter).mkdir(parents=True, exist_ok=True)
        _dump(topic, folder / chapter / f"{number:04}.yaml")
    _dump(head | {"bank": "generated", "chapters": list(chapters.values())}, folder / "bank.yaml")


def _dump(value, path):
    text = yaml.dump(value, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False, width=1000)
    path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    generate(Path(sys.argv[1]), int(sys.argv[2]))
