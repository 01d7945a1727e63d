bank: formulas
questions:
  - id: label
    type: card
    prompt: '$$\begin{equation} F = ma \label{newton} \end{equation}$$'
    answer: Newton's second law.
  - id: lines
    type: card
    prompt: '$$x + y = 3 \\ x - y = 1$$'
    answer: $x = 2$
  - id: inline-lines
    type: card
    prompt: 'Solve $x + y = 3 \newline x - y = 1$.'
    answer: $x = 2$
  - id: aligned-lines
    type: card
    prompt: '$$[a] &= b \\ &= c \\ &= d$$'
    answer: Equal.
  - id: matrix
    type: card
    prompt: '$$A = \begin{pmatrix} 1 & 0 \\ 0 & 1 \end{pmatrix}$$'
    answer: The identity.
  - id: words
    type: card
    prompt: >-
      $\text{max\_depth}$, $\textbf{50\% R\&D \#1}$, $\text{\{a\}\ b}$, $\text{θερμοκρασία}$,
      $\frac{\text{معدل التعلم}}{2}$, $\mathrm{خطأ}$
    answer: Names.
  - id: halves
    type: match
    prompt: Match them.
    hint: Think of $\frac{a}{b}$.
    pairs:
      - {left: '$\frac{1}{2}$', right: '$\sqrt{0.25}$'}
      - {left: '$\sum_i x_i$', right: '$n\bar{x}$'}
  - id: chemistry
    type: card
    prompt: 'Balance $\ce{H2 + O2 -> H2O}$.'
    answer: '$\ce{2H2 + O2 -> 2H2O}$, with $\bm{x} \in \R$'
  - id: precipitate
    type: cloze
    vars: {n: 4, q: 2}
    prompt: '$\ce{Ba^{{q}}+ + SO{{n}}^{{c3::2-}} -> {{c1::BaSO4}} v}$ in $\ce{{{c2::3}}H{{c2::2}}O}$'
