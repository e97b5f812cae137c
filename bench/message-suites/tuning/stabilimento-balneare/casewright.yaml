version: 1
product: Assistente per le prenotazioni di ombrelloni e lettini di uno stabilimento balneare della Versilia.
language: it-IT
now: 2026-06-08T08:00:00Z
timezone: Europe/Rome
input: input.schema.json
facts:
  type: object
  required: [data_arrivo, giorni, posizione, persone, con_cane]
  properties:
    data_arrivo:
      type: string
      format: date
      description: Primo giorno in spiaggia.
      x-casewright-is-told: true
    giorni:
      type: integer
      minimum: 1
      maximum: 30
      description: Per quanti giorni il cliente vuole l'ombrellone.
      x-casewright-is-told: true
    posizione:
      enum: [prima_fila, file_centrali, ultima_fila]
      description: Posizione richiesta per l'ombrellone.
      x-casewright-is-told: true
    persone:
      type: integer
      minimum: 1
      maximum: 8
      description: Numero di persone.
      x-casewright-is-told: true
    con_cane:
      type: boolean
      description: Il cliente porta un cane.
      x-casewright-is-told: true
assume:
  - days_between(now, data_arrivo) >= 0 && days_between(now, data_arrivo) <= 80
specs:
  - id: tariffa
    text: Un ombrellone costa al giorno 45 € in prima fila, 35 € nelle file centrali e 28 € in ultima fila. Da 7 giorni in su si applica uno sconto del 10%.
    rule:
      let:
        listino: 'giorni * {"prima_fila": 45, "file_centrali": 35, "ultima_fila": 28}[posizione]'
      expect:
        prezzo_per_ombrellone: "giorni >= 7 ? round(listino * 0.9, 2) : listino"
  - id: capienza
    text: Sotto un ombrellone stanno al massimo 4 persone; oltre ne serve un secondo.
    rule:
      expect:
        serve_secondo_ombrellone: persone > 4
  - id: cani
    text: I cani sono ammessi solo in ultima fila.
    rule:
      when: con_cane
      expect:
        cane_ammesso: posizione == "ultima_fila"
  - id: caparra
    text: Chi prenota con più di 14 giorni di anticipo versa una caparra, tranne i clienti abituali.
    rule:
      expect:
        caparra_richiesta: days_between(now, data_arrivo) > 14 && !cliente_abituale
