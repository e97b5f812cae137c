version: 1
product: Service après-vente d'une cordonnerie, qui répond aux clients dont une réparation n'a pas tenu.
language: fr
now: 2026-11-12T15:00:00Z
input:
  type: object
  required: [message, boutique]
  properties:
    message: { type: string, x-casewright-is-message: true }
    boutique: { enum: [Croix-Rousse, Part-Dieu, Villeurbanne], description: Boutique choisie dans le formulaire }
facts:
  type: object
  required: [reparation, date_de_retrait, ticket_conserve]
  properties:
    reparation:
      enum: [ressemelage, talons, couture]
      description: La réparation qui avait été faite
      x-casewright-is-told: true
    date_de_retrait:
      type: string
      format: date
      description: Jour où le client a récupéré ses chaussures
      x-casewright-is-told: true
    ticket_conserve: { type: boolean, x-casewright-is-told: true }
assume:
  - days_between(date_de_retrait, now) >= 2 && days_between(date_de_retrait, now) <= 300
specs:
  - id: garantie
    text: Sur présentation du ticket, nous reprenons gratuitement un ressemelage jusqu'à 180 jours après le retrait, et les autres réparations jusqu'à 60 jours.
    rule:
      let:
        delai: 'reparation == "ressemelage" ? 180 : 60'
      expect:
        reprise_gratuite: ticket_conserve && days_between(date_de_retrait, now) <= delai
