# Preventivi dal sito, listino 2026
product: Assistente del Timbrificio Galli di Bologna. Fa i preventivi per i timbri personalizzati di studi, negozi e privati e dice quando sono pronti.
language: it
now: 2026-01-20T09:00:00Z
timezone: Europe/Rome
input: input.schema.json

facts:
  type: object
  required: [modello, righe, pezzi, con_logo]
  properties:
    modello:
      enum: [autoinchiostrante, in legno, a secco]
      description: Il tipo di timbro che vuole il cliente
      x-casewright-is-told: true
    righe:
      type: integer
      minimum: 1
      maximum: 10
      description: Righe di testo da incidere
      x-casewright-is-told: true
    pezzi:
      type: integer
      minimum: 1
      maximum: 25
      description: Quanti timbri uguali servono
      x-casewright-is-told: true
    con_logo:
      type: boolean
      description: Sul timbro va anche un logo
      x-casewright-is-told: true

let:
  ci_sta: 'righe <= (modello == "a secco" ? 4 : 8)'

specs:
  - id: righe-massime
    text: Sul timbro a secco ci stanno al massimo 4 righe, sugli altri 8.
    rule:
      expect:
        realizzabile: ci_sta
  - id: prezzo
    text: Al pezzo, l'autoinchiostrante costa 22 euro, quello in legno 14 e quello a secco 65. Il logo costa 12 euro una tantum, ma ai rivenditori non lo facciamo pagare.
    rule:
      when: ci_sta
      let:
        unitario: '{"autoinchiostrante": 22, "in legno": 14, "a secco": 65}[modello]'
      expect:
        totale: 'unitario * pezzi + (con_logo && tipo_cliente != "rivenditore" ? 12 : 0)'
  - id: in-giornata
    text: Chi ritira in negozio può averli in giornata, fino a 5 pezzi, purché senza logo e non a secco.
    rule:
      when: ci_sta && consegna == "ritiro"
      expect:
        pronto_in_giornata: pezzi <= 5 && !con_logo && modello != "a secco"
