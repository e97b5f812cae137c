version: 1
product: Assistant interne du poste de régulation d'un réseau de bus urbains. Les conducteurs y signalent un incident en ligne et reçoivent la consigne à suivre.
language: fr-FR
now: 2026-10-08T16:40:00Z
input:
  type: object
  required: [signalement, ligne, numero_de_parc]
  properties:
    signalement: { type: string, x-casewright-is-message: true }
    ligne: { enum: [L2, L7, L14, L31] }
    numero_de_parc: { type: string, pattern: "^B[0-9]{3}$", x-casewright-is-trusted: true }
facts:
  type: object
  required: [panne, retard_minutes, voyageurs_a_bord, dernier_depart]
  properties:
    panne:
      enum: [porte_bloquée, voyant_de_frein, girouette_éteinte, valideur_hors_service]
      description: Ce qui ne fonctionne pas sur le bus
      x-casewright-is-told: true
    retard_minutes:
      {
        type: integer,
        minimum: 0,
        maximum: 45,
        description: "Retard sur l'horaire, en minutes",
        x-casewright-is-told: true,
      }
    voyageurs_a_bord: { type: boolean, description: Il y a des voyageurs dans le bus, x-casewright-is-told: true }
    dernier_depart: { type: boolean, description: C'est la dernière course de son service, x-casewright-is-told: true }
let:
  grave: panne in ["porte_bloquée", "voyant_de_frein"]
specs:
  - id: immobilisation
    text: Un voyant de frein ou une porte bloquée impose d'immobiliser le bus. S'il y a des voyageurs à bord, on envoie alors un bus de réserve.
    rule:
      expect:
        immobiliser: grave
        bus_de_reserve: grave && voyageurs_a_bord
  - id: demi-tour
    text: Un bus qui peut rouler et qui a plus de 15 minutes de retard fait demi-tour avant le terminus, sauf si c'est la dernière course du conducteur.
    rule:
      when: "!grave"
      expect:
        demi_tour: retard_minutes > 15 && !dernier_depart
