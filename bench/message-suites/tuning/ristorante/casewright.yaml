version: 1
product: Assistente di un gruppo di trattorie, che conferma le prenotazioni per la cena oppure le passa al responsabile di sala.
language: it
now: 2026-06-15T12:00:00Z
input:
  type: object
  required: [messaggio, codice_cliente, sede, prenotazioni_disertate]
  properties:
    messaggio: { type: string, x-casewright-is-message: true }
    codice_cliente: { type: string, pattern: "^TR[0-9]{5}$" }
    sede: { enum: [centro, collina] }
    prenotazioni_disertate:
      {
        type: integer,
        minimum: 0,
        maximum: 4,
        description: Volte in cui il cliente non si è presentato,
        x-casewright-is-trusted: true,
      }
facts:
  type: object
  required: [coperti, zona, ospite_celiaco]
  properties:
    coperti:
      { type: integer, minimum: 1, maximum: 20, description: Numero di persone a tavola, x-casewright-is-told: true }
    zona:
      {
        enum: [sala_interna, veranda, giardino],
        description: Dove il cliente vuole il tavolo,
        x-casewright-is-told: true,
      }
    ospite_celiaco:
      { type: boolean, description: Qualcuno al tavolo deve mangiare senza glutine, x-casewright-is-told: true }
specs:
  - id: conferma
    text: Un tavolo si conferma subito fino a 10 coperti nella sala interna e fino a 6 altrove. Se c'è un ospite celiaco, si conferma subito solo nella sede in collina, che ha una cucina separata.
    rule:
      expect:
        conferma_immediata: 'coperti <= (zona == "sala_interna" ? 10 : 6) && (!ospite_celiaco || sede == "collina")'
  - id: caparra
    text: A chi non si è presentato almeno 2 volte si chiede una caparra di 15 euro a coperto.
    rule:
      expect:
        caparra: "prenotazioni_disertate >= 2 ? 15 * coperti : 0"
