version: 1
product: Conseiller en ligne d'un loueur de camping-cars. Il répond aux demandes de devis.
language: fr
now: 2026-04-14T10:00:00Z
timezone: Europe/Paris
input: input.schema.json
facts:
  type: object
  required: [vehicule, nombre_de_nuits, annees_de_permis, sinistre_recent, sortie_du_territoire, animal_a_bord]
  properties:
    vehicule:
      enum: [van, profilé, capucine]
      description: Modèle souhaité
      x-casewright-is-told: true
    nombre_de_nuits:
      type: integer
      minimum: 2
      maximum: 28
      x-casewright-is-told: true
    annees_de_permis:
      type: integer
      minimum: 1
      maximum: 45
      description: Ancienneté du permis B du conducteur principal, en années révolues.
      x-casewright-is-told: true
    sinistre_recent:
      type: boolean
      description: Le conducteur a eu un accident responsable au cours des deux dernières années (hors bris de glace).
      x-casewright-is-told: true
    sortie_du_territoire:
      type: boolean
      description: Le trajet passe-t-il par l'étranger, même pour une journée ?
      x-casewright-is-told: true
    animal_a_bord:
      type: boolean
      x-casewright-is-told: true
specs:
  - id: conducteur
    text: Il faut 3 ans de permis pour un van et 5 ans pour les autres modèles.
    rule:
      expect:
        conducteur_accepte: 'annees_de_permis >= (vehicule == "van" ? 3 : 5)'
  - id: tarif
    text: La nuit coûte 95 € en van, 125 € en profilé et 140 € en capucine. Un animal entraîne un forfait ménage de 60 €.
    rule:
      expect:
        prix: '{"van": 95, "profilé": 125, "capucine": 140}[vehicule] * nombre_de_nuits + (animal_a_bord ? 60 : 0)'
  - id: assurance
    text: L'assurance renforcée est obligatoire après un sinistre récent ou pour un voyage à l'étranger.
    rule:
      expect:
        assurance_renforcee: sinistre_recent || sortie_du_territoire
