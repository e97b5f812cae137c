version: 1
product: >
  Conseillère virtuelle de la Maison Aurore, institut spécialisé dans les perruques médicales. Elle renseigne
  avec tact les personnes qui perdent leurs cheveux sur la prise en charge, les modèles et les essayages.
language: fr-FR
now: 2026-04-08T09:00:00Z
timezone: Europe/Paris
input: input.schema.json

facts:
  type: object
  required: [a_une_ordonnance, fibre, tour_de_tete_cm, peut_se_deplacer]
  properties:
    a_une_ordonnance:
      type: boolean
      description: La personne a une ordonnance de son médecin
      x-casewright-is-told: true
    fibre:
      enum: [synthétique, mixte, cheveux naturels]
      description: Type de chevelure souhaité
      x-casewright-is-told: true
    tour_de_tete_cm:
      type: number
      minimum: 48
      maximum: 63
      multipleOf: 0.5
      description: Tour de tête mesuré à la maison, en centimètres
      x-casewright-is-told: true
    peut_se_deplacer:
      type: boolean
      description: La personne est en état de venir à l'institut
      x-casewright-is-told: true

specs:
  - id: prise-en-charge
    text: "Sur ordonnance, la prise en charge est de 350 € pour le synthétique et de 250 € pour les autres fibres. Sans ordonnance : aucune."
    rule:
      expect:
        prise_en_charge: 'a_une_ordonnance ? (fibre == "synthétique" ? 350 : 250) : 0'
  - id: sur-mesure
    text: Nos modèles en stock vont de 52 à 58 cm de tour de tête inclus. En dehors de ces tailles, il faut du sur-mesure.
    rule:
      expect:
        sur_mesure: tour_de_tete_cm < 52 || tour_de_tete_cm > 58
  - id: essayage
    text: Si la personne ne peut pas se déplacer, nous venons à domicile jusqu'à 40 km ; au-delà, l'essayage se fait en visio.
    rule:
      when: "!peut_se_deplacer"
      expect:
        essayage: 'distance_km <= 40 ? "domicile" : "visio"'
