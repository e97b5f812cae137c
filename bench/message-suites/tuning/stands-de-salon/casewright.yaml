version: 1
product: Assistant commercial d'Expoforme, qui loue et monte des stands pour les exposants de salons professionnels. Il qualifie les demandes et donne un premier chiffrage.
language: fr-FR
now: 2026-01-19T09:00:00Z
timezone: Europe/Paris
input: input.schema.json

facts:
  type: object
  required: [surface_m2, type_stand, date_ouverture, enseigne_suspendue, hauteur]
  properties:
    surface_m2:
      type: integer
      minimum: 6
      maximum: 200
      x-casewright-is-told: true
    type_stand:
      enum: [parapluie, modulaire, sur_mesure]
      description: La gamme de stand souhaitée.
      x-casewright-is-told: true
    date_ouverture:
      type: string
      format: date
      description: Premier jour du salon.
      x-casewright-is-told: true
    enseigne_suspendue:
      type: boolean
      x-casewright-is-told: true
    hauteur:
      type: number
      minimum: 2
      maximum: 6
      multipleOf: 0.1
      description: Hauteur des cloisons, en mètres.
      x-casewright-is-told: true

assume:
  - days_between(now, date_ouverture) >= 2 && days_between(now, date_ouverture) <= 300
  - type_stand != "parapluie" || (surface_m2 <= 18 && hauteur <= 2.5)

specs:
  - id: chiffrage
    text: Le mètre carré est à 90 € HT en stand parapluie, 210 € en modulaire et 480 € en sur-mesure. Les clients sous contrat cadre ont 10 % de remise.
    rule:
      let:
        base: '{"parapluie": 90, "modulaire": 210, "sur_mesure": 480}[type_stand] * surface_m2'
      expect:
        estimation_ht: "client.contrat_cadre ? base * 0.9 : base"
  - id: delais
    text: Il faut au moins 7 jours avant l'ouverture pour un stand parapluie, 21 pour un modulaire et 60 pour du sur-mesure.
    rule:
      expect:
        delai_tenable: 'days_between(now, date_ouverture) >= {"parapluie": 7, "modulaire": 21, "sur_mesure": 60}[type_stand]'
  - id: dossier-technique
    text: Un dossier technique doit être soumis à l'organisateur si le stand dépasse 3 m de haut ou comporte une enseigne suspendue.
    rule:
      expect:
        dossier_technique: hauteur > 3 || enseigne_suspendue
  - id: chef-de-projet
    text: Les stands de plus de 80 m² et tous les salons à l'étranger sont transmis à un chef de projet.
    rule:
      expect:
        transfert_chef_de_projet: surface_m2 > 80 || lieu == "etranger"
