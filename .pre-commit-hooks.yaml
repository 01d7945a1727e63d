# A whole bank is checked each time, since ids, concepts and the lock span its files, and a deleted file counts.
- id: quizbank-lint
  name: quizbank lint
  entry: quizbank lint
  language: python
  always_run: true
  pass_filenames: false
- id: quizbank-lock
  name: quizbank lock
  entry: quizbank lock --tracked
  language: python
  always_run: true
  pass_filenames: false
