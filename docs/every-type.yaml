# yaml-language-server: $schema=../schemas/topic.schema.json
bank: every-type
languages: [en, fr]
title: {en: The night sky, fr: Le ciel nocturne}

concepts:
  orbits:
    en: The farther a planet is from the Sun, the longer its year.
    fr: Plus une planète est loin du Soleil, plus son année est longue.

figures:
  years:
    x: {label: {en: Distance from the Sun (au), fr: Distance au Soleil (ua)}, min: 0}
    y: {label: {en: Years, fr: Années}}
    layers:
      - points: [[5.2, 11.9, Jupiter], [19.2, 84, Uranus], [30.1, 165, Neptune]]
      - curve: x ** 1.5

lesson:
  - title: {en: Near and far, fr: Près et loin}
    text:
      en: Earth circles the Sun in one year. Neptune, 30 times as far out, needs 165. ![Three planets on a rising curve](figure:years)
      fr: La Terre fait le tour du Soleil en un an. Il en faut 165 à Neptune, 30 fois plus éloignée. ![Trois planètes sur une courbe](figure:years)
    concepts: [orbits]

questions:
  - id: shortest-year
    type: choice
    concept: orbits
    tags: [planets]
    prompt: {en: 'Which planet has the shortest year?', fr: 'Quelle planète a l’année la plus courte ?'}
    hint: {en: Think of distance., fr: Pensez à la distance.}
    options:
      - text: {en: Mercury, fr: Mercure}
        correct: true
      - text: Jupiter
        feedback: {en: Jupiter has the shortest day., fr: Jupiter a le jour le plus court.}
      - text: Mars
    explanation: {en: It circles the Sun in 88 days., fr: Elle fait le tour du Soleil en 88 jours.}

  - id: rocky-planets
    type: multi
    tags: [planets]
    prompt: {en: 'Which planets are rocky?', fr: 'Quelles planètes sont rocheuses ?'}
    options:
      - {text: Mars, correct: true}
      - {text: {en: Venus, fr: Vénus}, correct: true}
      - {text: Neptune}

  - id: moon-shines
    type: truefalse
    prompt: {en: The Moon makes its own light., fr: La Lune produit sa propre lumière.}
    answer: false

  - id: our-galaxy
    type: text
    prompt: {en: 'What is our galaxy called?', fr: 'Comment s’appelle notre galaxie ?'}
    answers:
      en: [Milky Way]
      fr: [Voie lactée]
    mistakes:
      - answer: {en: Andromeda, fr: Andromède}
        feedback: {en: That is our large neighbour., fr: C’est notre grande voisine.}

  - id: orbital-period
    type: number
    concept: orbits
    vars:
      a: {min: 2, max: 9, step: 0.5, decimals: 1}
      cube: a ** 3
    prompt:
      en: An asteroid orbits the Sun at {{a}} au. Given $T^2 = a^3$, how long is its year?
      fr: Un astéroïde tourne à {{a}} ua du Soleil. Sachant que $T^2 = a^3$, combien dure son année ?
    answer: sqrt(cube)
    decimals: 1
    unit: {en: years, fr: ans}
    mistakes:
      - answer: cube
        feedback: {en: That is $T^2$. Take its root., fr: C’est $T^2$. Prenez sa racine.}
    explanation: $T = \sqrt{{{cube}}} \approx {{answer}}$

  - id: solar-eclipse
    type: cloze
    prompt:
      en: In a solar eclipse, the {{c1::Moon}} hides the {{c2::Sun::a star}}.
      fr: Lors d’une éclipse solaire, la {{c1::Lune}} cache le {{c2::Soleil::une étoile}}.

  - id: outward
    type: order
    prompt: {en: Start from the Sun., fr: Partez du Soleil.}
    steps: [Mars, Jupiter, Uranus, Neptune]

  - id: moons
    type: match
    prompt: {en: Match each moon to its planet., fr: Associez chaque lune à sa planète.}
    pairs:
      - {left: Phobos, right: Mars}
      - {left: Io, right: Jupiter}
      - {left: Callisto, right: Jupiter}
    extras: [Uranus]

  - id: why-seasons
    was: [seasons]
    type: card
    prompt: {en: 'Why does Earth have seasons?', fr: 'Pourquoi la Terre a-t-elle des saisons ?'}
    answer: {en: Its axis is tilted., fr: Son axe est incliné.}

  - id: light-is-instant
    type: truefalse
    prompt: {en: We see the Sun as it is at this very moment., fr: Nous voyons le Soleil tel qu’il est à l’instant même.}
    answer: false
    meta: {source: any school atlas, difficulty: 1}
    forms:
      - prompt: {en: We see Mars as it was some minutes ago., fr: Nous voyons Mars telle qu’elle était il y a quelques minutes.}
        answer: true

  - id: probe
    type: parts
    vars: {minutes: {min: 4, max: 20}}
    context:
      en: A signal takes {{minutes}} minutes to reach a probe.
      fr: Un signal met {{minutes}} minutes à atteindre une sonde.
    parts:
      - id: reply
        type: number
        prompt: {en: 'After how many minutes can a reply arrive?', fr: 'Après combien de minutes une réponse peut-elle arriver ?'}
        answer: 2 * minutes
      - id: distance
        type: number
        points: 2
        prompt:
          en: Light travels 18 million km a minute. How many million km away is the probe?
          fr: La lumière parcourt 18 millions de km par minute. À combien de millions de km est la sonde ?
        answer: 18 * minutes

  - id: light-years
    type: number
    vars: {years: {min: 4, max: 12}, metres: 9.461e15}
    prompt:
      en: A light-year is {{metres}} m. How far away is a star at {{years}} light-years?
      fr: Une année-lumière vaut {{metres}} m. À quelle distance se trouve une étoile située à {{years}} années-lumière ?
    answer: years * metres
    significant: 2
    unit: {en: [m, metres, meters], fr: [m, mètres]}
    calculator: false

  - id: perihelion
    type: card
    reverse: true
    prompt: {en: Perihelion, fr: Périhélie}
    answer: {en: The point of an orbit that is nearest to the Sun, fr: Le point d’une orbite le plus proche du Soleil}

  - id: ticking-star
    type: text
    prompt:
      en: >-
        ![A star with two beams](media/pulsar.png)
        A radio telescope hears ![four even ticks](media/pulsar.wav). What is such a star called?
      fr: >-
        ![Une étoile à deux faisceaux](media/pulsar.png)
        Un radiotélescope capte ![quatre tics réguliers](media/pulsar.wav). Comment appelle-t-on cet astre ?
    answers: [pulsar]

  - id: meteor-count
    type: number
    vars: {peak: {min: 40, max: 80, step: 20}}
    figures:
      nights:
        y: {label: {en: Meteors an hour, fr: Météores par heure}}
        layers:
          - bars: [[{en: Monday, fr: Lundi}, peak / 2], [{en: Tuesday, fr: Mardi}, peak], [{en: Wednesday, fr: Mercredi}, 15]]
          - line: [[0.5, 10], [3.5, 10]]
            style: dashed
            label: {en: A usual night, fr: Une nuit ordinaire}
    prompt:
      en: '![Meteors on three nights](figure:nights) How many fell in an hour on the best night?'
      fr: '![Les météores de trois nuits](figure:nights) Combien en est-il tombé par heure la meilleure nuit ?'
    answer: peak
    tolerance: 5
