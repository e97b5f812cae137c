version: 1
product: Assistant de la mairie pour la location de la salle des fêtes. Il renseigne le public sur les conditions et le tarif.
language: fr-FR
now: 2026-04-07T09:00:00Z
input:
  type: object
  required: [message]
  properties:
    message: { type: string, x-casewright-is-message: true }
    canal: { enum: [site, courriel], x-casewright-is-session-wide: true }
facts:
  type: object
  required: [evenement, date_evenement, nombre_invites, habite_la_commune, avec_cuisine]
  properties:
    evenement: { enum: [mariage, anniversaire, baptême, réunion associative], x-casewright-is-told: true }
    date_evenement: { type: string, format: date, description: Date souhaitée, x-casewright-is-told: true }
    nombre_invites:
      {
        type: integer,
        minimum: 10,
        maximum: 250,
        description: Nombre de personnes attendues,
        x-casewright-is-told: true,
      }
    habite_la_commune: { type: boolean, description: Le demandeur réside dans la commune, x-casewright-is-told: true }
    avec_cuisine: { type: boolean, description: Le demandeur souhaite utiliser la cuisine, x-casewright-is-told: true }
assume:
  - days_between(now, date_evenement) >= 1 && days_between(now, date_evenement) <= 365
specs:
  - id: recevabilite
    text: La salle accueille 180 personnes au plus et se réserve au moins 15 jours à l'avance.
    rule:
      expect:
        demande_recevable: nombre_invites <= 180 && days_between(now, date_evenement) >= 15
  - id: tarif
    text: La location coûte 250 € aux habitants de la commune et 450 € aux autres. Elle est gratuite pour les réunions associatives. La cuisine est toujours en supplément, à 80 €.
    rule:
      expect:
        tarif: '(evenement == "réunion associative" ? 0 : habite_la_commune ? 250 : 450) + (avec_cuisine ? 80 : 0)'
