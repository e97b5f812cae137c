version: 1
product: Service client d'une plateforme de covoiturage, auquel les passagers écrivent quand un trajet s'est mal passé.
language: fr-FR
now: 2026-11-03T13:00:00Z
timezone: Europe/Paris
input: input.schema.json
facts:
  type: object
  required: [probleme, minutes_d_attente, conducteur_contacte, date_du_trajet]
  properties:
    probleme:
      enum: [conducteur_absent, retard, conduite_dangereuse, bagage_refuse]
      description: Ce que le passager reproche au conducteur.
      x-casewright-is-told: true
    minutes_d_attente:
      type: integer
      minimum: 0
      maximum: 120
      description: Temps passé à attendre au point de rendez-vous.
      x-casewright-is-told: true
    conducteur_contacte: { type: boolean, x-casewright-is-told: true }
    date_du_trajet: { type: string, format: date, x-casewright-is-told: true }
assume:
  - days_between(date_du_trajet, now) >= 0 && days_between(date_du_trajet, now) <= 30
  - probleme != "retard" || minutes_d_attente >= 5
let:
  dans_les_delais: days_between(date_du_trajet, now) <= 7
specs:
  - id: delai
    text: Une réclamation est recevable jusqu'à 7 jours après le trajet. Un signalement de conduite dangereuse l'est toujours.
    rule:
      expect:
        recevable: dans_les_delais || probleme == "conduite_dangereuse"
  - id: conducteur-absent
    text: Si le conducteur n'est pas venu et que la réclamation est dans les délais, la place est remboursée, à condition que le passager ait attendu au moins 15 minutes et essayé de le joindre.
    rule:
      when: probleme == "conducteur_absent" && dans_les_delais
      expect:
        remboursement: "minutes_d_attente >= 15 && conducteur_contacte ? prix_paye : 0"
  - id: retard
    text: Un retard de plus de 30 minutes signalé dans les délais donne droit à un avoir de 5 €.
    rule:
      when: probleme == "retard" && dans_les_delais
      expect:
        avoir: "minutes_d_attente > 30 ? 5 : 0"
  - id: moderation
    text: Le dossier est transmis à la modération en cas de conduite dangereuse, ou si le conducteur a déjà au moins 2 signalements.
    rule:
      expect:
        transmis_moderation: probleme == "conduite_dangereuse" || signalements_conducteur >= 2
