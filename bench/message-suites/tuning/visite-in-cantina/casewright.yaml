version: 1
product: Assistente di un'azienda vinicola delle Langhe, che prenota visite in cantina e degustazioni.
language: it
now: 2026-09-14T10:00:00Z
input:
  type: object
  required: [messaggio, socio_del_club]
  properties:
    messaggio: { type: string, x-casewright-is-message: true }
    socio_del_club:
      type: boolean
      description: Il cliente risulta iscritto al nostro club del vino
      x-casewright-is-trusted: true
facts:
  type: object
  required: [partecipanti, degustazione]
  properties:
    partecipanti:
      type: integer
      minimum: 1
      maximum: 25
      description: Quante persone partecipano alla visita
      x-casewright-is-told: true
    degustazione:
      enum: [classica, riserve, verticale]
      description: Il tipo di degustazione desiderato
      x-casewright-is-told: true
specs:
  - id: prenotazione
    text: Accettiamo gruppi da 2 a 16 persone. La degustazione verticale è riservata ai soci del club, per un massimo di 8 persone.
    rule:
      expect:
        prenotabile: 'partecipanti >= 2 && (degustazione == "verticale" ? socio_del_club && partecipanti <= 8 : partecipanti <= 16)'
