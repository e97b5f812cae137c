version: 1
product: Assistant des archives départementales. Il répond aux usagers qui demandent la copie d'un document ancien.
language: fr
now: 2026-05-12T09:30:00Z
timezone: Europe/Paris
input: input.schema.json
facts:
  type: object
  required: [type_document, annee, nombre_de_pages, cote_connue, motif]
  properties:
    type_document:
      enum: [acte_de_naissance, acte_de_deces, acte_notarie, plan_cadastral]
      description: Le document recherché.
      x-casewright-is-told: true
    annee:
      type: integer
      minimum: 1810
      maximum: 1995
      description: Année du document.
      x-casewright-is-told: true
    nombre_de_pages:
      type: integer
      minimum: 1
      maximum: 60
      description: Nombre de pages à reproduire.
      x-casewright-is-told: true
    cote_connue:
      type: boolean
      description: L'usager connaît la cote du document.
      x-casewright-is-told: true
    motif:
      enum: [genealogie, succession, publication]
      description: Ce à quoi la copie va servir.
      x-casewright-is-told: true
assume:
  - type_document == "acte_notarie" || nombre_de_pages <= 4
let:
  libre: type_document in ["acte_de_deces", "plan_cadastral"] || 2026 - annee > 75
specs:
  - id: communicabilite
    text: Les actes de décès et les plans cadastraux sont librement communicables. Les actes de naissance et les actes notariés ne le sont que s'ils ont plus de 75 ans, comptés en 2026.
    rule:
      expect:
        librement_communicable: libre
  - id: frais-de-recherche
    text: Sans la cote, la recherche est facturée 15 €, sauf pour les titulaires d'une carte de lecteur.
    rule:
      when: libre
      expect:
        frais_de_recherche: "cote_connue || carte_de_lecteur ? 0 : 15"
  - id: reproduction
    text: Les 2 premières pages sont gratuites, puis chaque page coûte 0,50 €.
    rule:
      when: libre
      expect:
        frais_de_copie: max(nombre_de_pages - 2, 0) * 0.5
  - id: delai
    text: Une demande liée à une succession est traitée sous 8 jours, les autres sous 30 jours.
    rule:
      expect:
        delai_jours: 'motif == "succession" ? 8 : 30'
