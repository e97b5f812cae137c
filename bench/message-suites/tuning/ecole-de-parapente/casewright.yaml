version: 1
product: >-
  Assistant de réservation d'une école de parapente au bord du lac d'Annecy : baptêmes en biplace,
  stages d'initiation et de perfectionnement.
language: fr
now: 2026-07-06T08:00:00Z
timezone: Europe/Paris
input: input.schema.json

facts:
  type: object
  required: [formule, poids_kg, date_de_naissance, certificat_medical, grands_vols_effectues]
  properties:
    formule:
      enum: [bapteme_biplace, stage_initiation, stage_perfectionnement]
      description: La prestation que le client souhaite réserver.
      x-casewright-is-told: true
    poids_kg:
      type: integer
      minimum: 25
      maximum: 140
      x-casewright-is-told: true
    date_de_naissance:
      type: string
      format: date
      x-casewright-is-told: true
    certificat_medical:
      type: boolean
      description: A un certificat médical de non-contre-indication de moins d'un an.
      x-casewright-is-told: true
    grands_vols_effectues:
      type: integer
      minimum: 0
      maximum: 80
      description: Nombre de grands vols déjà faits en solo.
      x-casewright-is-told: true

let:
  age: years_between(date_de_naissance, now)

assume:
  - years_between(date_de_naissance, now) >= 12 && years_between(date_de_naissance, now) <= 80
  - years_between(date_de_naissance, now) < 16 || poids_kg >= 42
  - years_between(date_de_naissance, now) >= 14 || (grands_vols_effectues == 0 && poids_kg <= 70)

specs:
  - id: bapteme
    text: Le baptême est possible de 30 à 110 kg, si le vent prévu au décollage ne dépasse pas 25 km/h.
    rule:
      when: formule == "bapteme_biplace"
      expect:
        vol_possible: poids_kg >= 30 && poids_kg <= 110 && vent_prevu_kmh <= 25

  - id: acces-aux-stages
    text: >-
      Les stages sont ouverts dès 14 ans, avec un certificat médical. Pour le perfectionnement,
      il faut en plus avoir fait au moins 5 grands vols.
    rule:
      when: formule != "bapteme_biplace"
      expect:
        inscription_acceptee: age >= 14 && certificat_medical && (formule == "stage_initiation" || grands_vols_effectues >= 5)

  - id: mineurs
    text: Avant 18 ans, une autorisation parentale est obligatoire.
    rule:
      expect:
        autorisation_parentale_requise: age < 18

  - id: tarifs
    text: >-
      Le baptême coûte 95 €, le stage d'initiation 620 € et le stage de perfectionnement 690 €.
      Les adhérents du club ont 10 % de remise.
    rule:
      let:
        base: '{"bapteme_biplace": 95, "stage_initiation": 620, "stage_perfectionnement": 690}[formule]'
      expect:
        prix_eur: "adherent_club ? base * 0.9 : base"
