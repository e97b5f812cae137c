version: 1
product: Assistente di un rifugio alpino a 2400 metri. Gli escursionisti scrivono per prenotare il pernottamento.
now: 2026-07-08T07:30:00Z
timezone: Europe/Rome
input:
  type: object
  required: [messaggio, trattamento]
  properties:
    messaggio: { type: string, x-casewright-is-message: true }
    trattamento: { enum: [solo_pernottamento, mezza_pensione] }
facts:
  type: object
  required: [persone, soci_cai, sistemazione, cane_al_seguito]
  properties:
    persone: { type: integer, minimum: 1, maximum: 18, x-casewright-is-told: true }
    soci_cai:
      { type: boolean, description: Tutti i partecipanti hanno la tessera CAI in regola, x-casewright-is-told: true }
    sistemazione:
      { enum: [camerata, cameretta, dependance], description: Dove vorrebbero dormire, x-casewright-is-told: true }
    cane_al_seguito: { type: boolean, x-casewright-is-told: true }
specs:
  - id: tariffa
    text: Il pernottamento costa 30 € a persona, 18 € per i soci CAI. La mezza pensione costa 35 € in più.
    rule:
      expect:
        prezzo_a_persona: '(soci_cai ? 18 : 30) + (trattamento == "mezza_pensione" ? 35 : 0)'
  - id: sistemazione
    text: I cani possono dormire solo nella dépendance. La cameretta ospita al massimo 4 persone.
    rule:
      expect:
        sistemazione_possibile: (!cane_al_seguito || sistemazione == "dependance") && (sistemazione != "cameretta" || persone <= 4)
  - id: caparra
    text: Ai gruppi da 8 persone in su chiediamo una caparra.
    rule:
      expect:
        caparra_richiesta: persone >= 8
