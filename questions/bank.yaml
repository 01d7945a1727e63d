# yaml-language-server: $schema=../schemas/bank.schema.json
bank: ml-basics
title:
  en: Machine learning basics
  el: Βασικές αρχές μηχανικής μάθησης
  nb: Grunnleggende maskinlæring
  ar: أساسيات تعلم الآلة
  fr: Les bases de l’apprentissage automatique
languages: [en, el, nb, ar, fr]
chapters:
  - folder: supervised-learning
    title:
      en: Supervised learning
      el: Επιβλεπόμενη μάθηση
      nb: Veiledet læring
      ar: التعلم الخاضع للإشراف
      fr: Apprentissage supervisé
  - folder: features-and-target
    title:
      en: Features and target
      el: Χαρακτηριστικά και μεταβλητή-στόχος
      nb: Egenskaper og målvariabel
      ar: الميزات والمتغير المستهدف
      fr: Caractéristiques et variable cible
  - folder: parameters-and-hyperparameters
    title:
      en: Parameters and hyperparameters
      el: Παράμετροι και υπερπαράμετροι
      nb: Parametere og hyperparametere
      ar: المَعلَمات والمَعلَمات الفائقة
      fr: Paramètres et hyperparamètres
  - folder: three-regimes
    title:
      en: Training, evaluation and production
      el: Εκπαίδευση, αξιολόγηση και παραγωγή
      nb: Trening, evaluering og produksjon
      ar: التدريب والتقييم والتشغيل الفعلي
      fr: Entraînement, évaluation et production
  - folder: generalisation
    title:
      en: Generalisation
      el: Γενίκευση
      nb: Generalisering
      ar: التعميم
      fr: Généralisation
  - folder: data-preparation
    title:
      en: Data preparation
      el: Προετοιμασία δεδομένων
      nb: Klargjøring av data
      ar: إعداد البيانات
      fr: Préparation des données
