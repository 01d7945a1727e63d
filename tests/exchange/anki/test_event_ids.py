import hashlib

from support.anki_steps import export, from_anki, review
from support.common import events, import_into, one_question, run

from quizbank.exchange.importers.anki.history import _suspension


def test_event_ids_are_those_that_logs_hold_already(anki):
    import_into(anki, export(one_question("type: card\nprompt: p\nanswer: a")))
    review(anki, "q")
    anki.db.execute("UPDATE revlog SET id = 1000000000000")
    run("progress", "import", from_anki(anki))
    texts = (b"anki\x1ftest\x1fq\x1f1000000000000", b"suspended in anki\x1fb\x1fk")
    ids = [events()[0]["id"], _suspension("b", "k").id]
    assert ids == [hashlib.sha256(text).hexdigest()[:32] for text in texts]
