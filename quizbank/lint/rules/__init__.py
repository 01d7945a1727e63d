"""A module per warning, named as the rule is. Adding the module adds the rule.

Its docstring is the reason. `BAD` and `GOOD` are examples, each a file's text or a map from path to text,
and `LOCKED` is the text as `quizbank lock` last saw it. `FIXED = True` says that `--fix` fixes `BAD`.

A module has some of:

    check_file(draft)          yields `warning`s
    check_question(question)   the same, for each valid question, with routes that start there
    note(question)             returns JSON that is cached with the file, for `notes` to give back
    check_bank(bank)           yields `Remark`s
"""
