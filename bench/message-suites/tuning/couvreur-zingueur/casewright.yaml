version: 1
product: >-
  Assistant d'une entreprise de couverture près d'Angers. Les particuliers lui écrivent pour signaler une fuite
  de toiture, faire chiffrer un démoussage ou demander une réfection.
language: fr-FR
now: 2026-11-03T08:30:00Z
timezone: Europe/Paris
input: input.schema.json
facts:
  type: object
  required: [motif, couverture, surface_m2, annee_construction, eau_dans_le_logement]
  properties:
    motif:
      enum: [fuite, demoussage, refection]
      description: La raison de la demande.
      x-casewright-is-told: true
    couverture:
      enum: [ardoise, tuile, zinc, fibrociment]
      description: Le matériau du toit.
      x-casewright-is-told: true
    surface_m2:
      type: integer
      minimum: 20
      maximum: 350
      description: Surface de la toiture, en mètres carrés.
      x-casewright-is-told: true
    annee_construction:
      type: integer
      minimum: 1880
      maximum: 2020
      description: Année de construction de la maison.
      x-casewright-is-told: true
    eau_dans_le_logement:
      type: boolean
      description: De l'eau coule en ce moment dans une pièce habitée.
      x-casewright-is-told: true
assume:
  - motif == "fuite" || !eau_dans_le_logement
specs:
  - id: delai-fuite
    text: Pour une fuite, nous venons sous 24 heures si l'eau coule dans le logement. Sinon, c'est sous 72 heures avec un contrat d'entretien et sous 120 heures sans contrat.
    rule:
      when: motif == "fuite"
      expect:
        delai_heures: "eau_dans_le_logement ? 24 : (contrat_entretien ? 72 : 120)"
  - id: prix-demoussage
    text: Le démoussage coûte 14 € le m² sur ardoise et 11 € sur tuile, avec un minimum de 600 €.
    rule:
      when: motif == "demoussage" && couverture in ["ardoise", "tuile"]
      expect:
        prix_euros: 'max(600, surface_m2 * (couverture == "ardoise" ? 14 : 11))'
  - id: reperage-amiante
    text: Avant un démoussage ou une réfection, un repérage amiante est exigé si le toit est en fibrociment et que la maison date d'avant 1998.
    rule:
      when: motif != "fuite"
      expect:
        reperage_exige: couverture == "fibrociment" && annee_construction < 1998
  - id: visite-devis
    text: La visite pour un devis de réfection est gratuite jusqu'à 30 km de l'atelier. Au-delà, elle coûte 60 €.
    rule:
      when: motif == "refection"
      expect:
        frais_visite: "distance_km <= 30 ? 0 : 60"
