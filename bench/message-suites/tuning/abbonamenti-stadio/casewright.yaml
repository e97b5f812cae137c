version: 1
product: Assistente della biglietteria dell'U.S. Valdarno Calcio per la campagna abbonamenti 2026/27.
language: it-IT
now: 2026-07-08T10:00:00Z
timezone: Europe/Rome
input: input.schema.json
facts:
  type: object
  required: [settore, data_di_nascita, abbonato_scorsa_stagione, numero_rate]
  properties:
    settore:
      enum: [curva, distinti, tribuna]
      x-casewright-is-told: true
    data_di_nascita:
      type: string
      format: date
      description: Data di nascita dell'intestatario dell'abbonamento
      x-casewright-is-told: true
    abbonato_scorsa_stagione:
      type: boolean
      x-casewright-is-told: true
    numero_rate:
      type: integer
      minimum: 1
      maximum: 6
      description: In quante rate vuole pagare (1 = soluzione unica)
      x-casewright-is-told: true
assume:
  - years_between(data_di_nascita, now) >= 8 && years_between(data_di_nascita, now) <= 90
let:
  eta: years_between(data_di_nascita, now)
specs:
  - id: prezzo
    text: L'abbonamento costa 140 € in curva, 240 € nei distinti e 420 € in tribuna. Chi ha meno di 18 anni o ne ha compiuti 70 paga il 50%.
    rule:
      let:
        intero: '{"curva": 140, "distinti": 240, "tribuna": 420}[settore]'
      expect:
        prezzo: "eta < 18 || eta >= 70 ? intero * 0.5 : intero"
  - id: prelazione
    text: Durante la fase di prelazione possono acquistare solo gli abbonati della scorsa stagione; in vendita libera tutti.
    rule:
      expect:
        puo_acquistare: fase_vendita == "libera" || abbonato_scorsa_stagione
  - id: rate
    text: Il pagamento rateale è riservato ai maggiorenni, fino a 3 rate, e non è previsto per la curva.
    rule:
      when: numero_rate > 1
      expect:
        rate_concesse: eta >= 18 && numero_rate <= 3 && settore != "curva"
