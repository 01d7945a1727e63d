bank: figures
languages: [en, fr, ar]
figures:
  errors:
    x: {label: {en: Degree of the polynomial, fr: Degré du polynôme, ar: درجة كثير الحدود}, min: 1, max: 9}
    y: {label: {en: Error, fr: Erreur, ar: الخطأ}, min: 0}
    layers:
      - curve: 0.05 + 0.9 * exp(-0.45 * x)
        label: {en: Training, fr: Entraînement, ar: التدريب}
      - curve: 0.12 + 0.9 * exp(-0.45 * x) + 0.007 * x ** 2
        label: {en: Validation, fr: Validation, ar: التحقق}
concepts:
  overfitting:
    en: 'Past a point, a better fit to the training set is a worse one to new data. ![Two errors](figure:errors)'
    fr: 'Passé un point, mieux ajuster les exemples dessert les données nouvelles. ![Deux erreurs](figure:errors)'
    ar: 'بعد حد معين تسوء النتائج على البيانات الجديدة. ![خطآن](figure:errors)'
questions:
  - id: classes
    type: choice
    figures:
      classes:
        x: {label: {en: Links, fr: Liens, ar: الروابط}}
        y: {label: {en: Capitals (%), fr: Majuscules (%), ar: الأحرف الكبيرة (%)}}
        layers:
          - points: [[1, 10], [2, 22], [1.5, 31], [3, 8], [4, 17], [0.6, 20], [5, 6], [3, 28, A], [6.5, 36, B]]
            label: {en: Wanted, fr: Légitime, ar: مرغوب}
          - points: [[5, 44], [6, 52], [7, 24, C], [8, 41], [9, 30], [8.5, 54], [3.5, 52, D], [9, 15]]
            label: {en: Spam, fr: Indésirable, ar: مزعج}
          - curve: 56 - 5.5 * x
            label: {en: Boundary, fr: Frontière, ar: حد القرار}
    prompt:
      en: '![Emails of two classes, and a boundary](figure:classes) Which email is misclassified?'
      fr: '![Des courriels de deux classes et une frontière](figure:classes) Lequel est mal classé ?'
      ar: '![رسائل من فئتين وحد القرار](figure:classes) أي رسالة صُنفت خطأ؟'
    options: [{text: A}, {text: B, correct: true}, {text: C}, {text: D}]
  - id: residuals
    type: choice
    vars:
      w: {min: 1.4, max: 1.8, step: 0.1}
    figures:
      fit:
        x: {label: {en: Area (m²), fr: Surface (m²), ar: المساحة}, min: 0, max: 150}
        y: {label: {en: Price, fr: Prix, ar: السعر}}
        layers:
          - points: [[25, 25 * w + 75, A], [55, 55 * w - 10, B], [85, 85 * w + 140, C], [125, 125 * w - 20, D]]
            label: {en: Sales, fr: Ventes, ar: المبيعات}
            residuals: true
          - curve: 30 + w * x
            label: $\hat y = 30 + {{w}}x$
    prompt:
      en: '![Four sales and a fitted line](figure:fit) Which sale has the largest residual?'
      fr: '![Quatre ventes et une droite](figure:fit) Quelle vente a le plus grand résidu ?'
      ar: '![أربع مبيعات وخط ملائم](figure:fit) أي عملية بيع لها أكبر باقٍ؟'
    options: [{text: A}, {text: B}, {text: C, correct: true}, {text: D}]
  - id: degree
    type: choice
    concept: overfitting
    prompt:
      en: '![Two errors against the degree](figure:errors) Which degree would you choose?'
      fr: '![Deux erreurs selon le degré](figure:errors) Quel degré choisir ?'
      ar: '![خطآن مقابل الدرجة](figure:errors) أي درجة تختار؟'
    options: [{text: '1'}, {text: '4', correct: true}, {text: '7'}, {text: '9'}]
  - id: scores
    type: choice
    figures:
      scores:
        y: {label: {en: Accuracy, fr: Exactitude, ar: الدقة}, max: 1}
        layers:
          - label: {en: Training, fr: Entraînement, ar: التدريب}
            bars:
              - [{en: Linear model, fr: Modèle linéaire, ar: نموذج خطي}, 0.72]
              - [{en: Deep tree, fr: Arbre profond, ar: شجرة عميقة}, 0.99]
              - [{en: Forest, fr: Forêt, ar: غابة}, 0.93]
          - label: {en: Test, fr: Test, ar: الاختبار}
            bars: [0.7, 0.61, 0.86]
    prompt:
      en: '![Two scores for each of three models](figure:scores) Which model overfits most?'
      fr: '![Deux scores pour trois modèles](figure:scores) Lequel surapprend le plus ?'
      ar: '![درجتان لكل نموذج](figure:scores) أي نموذج يفرط في الملاءمة؟'
    options:
      - text: {en: The linear model, fr: Le modèle linéaire, ar: النموذج الخطي}
      - {text: {en: The deep tree, fr: L’arbre profond, ar: الشجرة العميقة}, correct: true}
      - text: {en: The forest, fr: La forêt, ar: الغابة}
  - id: roc
    type: card
    figures:
      roc:
        square: true
        x: {label: FPR}
        y: {label: TPR}
        layers:
          - {line: [[0, 0], [0, 0.3], [0.1, 0.65], [0.3, 0.88], [0.6, 0.97], [1, 1]], fill: true, label: ROC}
          - {line: [[0, 0], [1, 1]], style: dashed}
    prompt: '![ROC](figure:roc) AUC?'
    answer: '0.86'
  - id: sigmoid
    type: card
    figures:
      sigmoid:
        x: {label: $z$, min: -6, max: 6}
        y: {label: $\sigma(z)$}
        layers:
          - curve: 1 / (1 + exp(-x))
          - {curve: 0.5, style: dashed}
          - {line: [[0, 0], [0, 1]], style: dashed}
    prompt: '![σ](figure:sigmoid) $\sigma(0)$?'
    answer: '0.5'
  - id: penalty
    type: card
    figures:
      penalty:
        x: {label: $\lambda$, min: 0.001, max: 100, log: true}
        layers:
          - {curve: 3 / (1 + x), label: $w_1$}
          - {curve: 1.5 / (1 + 20 * x), label: $w_2$}
          - {curve: -2 / (1 + 4 * x), label: $w_3$}
          - {line: [[0.001, -1], [0.01, -0.9], [0.1, -0.2], [1, 0.4], [10, 0.1]], mark: dot, label: $w_4$}
    prompt: '![w](figure:penalty) $\lambda \to \infty$?'
    answer: $w \to 0$
  - id: pole
    type: card
    figures:
      pole:
        x: {min: -2, max: 3}
        layers:
          - curve: 1 / (x - 1)
      signs:
        layers:
          - bars: [[temperature, 2.4], [humidity, -1.3], [precipitation, 0.6], [wind, -0.4], [visibility, 1], [pressure, 0.1]]
    prompt: '![1/(x − 1)](figure:pole) $x = 1$?'
    answer: '![w](figure:signs)'
