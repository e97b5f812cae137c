version: 1
product: Assistente post-vendita della Torrefazione Bellandi di Trieste. Gestisce i reclami sul caffè acquistato da privati, bar e uffici.
language: it
now: 2026-10-20T08:00:00Z
timezone: Europe/Rome
input: input.schema.json

facts:
  type: object
  required: [problema, confezione_aperta, data_tostatura, sacchetti_interessati]
  properties:
    problema:
      enum: [macinatura_sbagliata, sacchetto_forato, sapore_stantio, non_piace]
      description: Il motivo del reclamo.
      x-casewright-is-told: true
    confezione_aperta:
      type: boolean
      x-casewright-is-told: true
    data_tostatura:
      type: string
      format: date
      description: La data di tostatura stampata sul fondo del sacchetto.
      x-casewright-is-told: true
    sacchetti_interessati:
      type: integer
      minimum: 1
      maximum: 24
      x-casewright-is-told: true

assume:
  - sacchetti_interessati <= ordine.sacchetti
  - days_between(ordine.consegnato_il, now) >= 0 && days_between(ordine.consegnato_il, now) <= 60
  - days_between(data_tostatura, ordine.consegnato_il) >= 2 && days_between(data_tostatura, ordine.consegnato_il) <= 90
  - problema != "sapore_stantio" || confezione_aperta

specs:
  - id: difetti
    text: Se la macinatura è sbagliata o il sacchetto è forato, sostituiamo il caffè entro 30 giorni dalla consegna.
    rule:
      when: problema in ["macinatura_sbagliata", "sacchetto_forato"]
      expect:
        sostituzione: days_between(ordine.consegnato_il, now) <= 30
  - id: freschezza
    text: Un caffè che sa di stantio viene sostituito se alla consegna erano passati più di 21 giorni dalla tostatura.
    rule:
      when: problema == "sapore_stantio"
      expect:
        sostituzione: days_between(data_tostatura, ordine.consegnato_il) > 21
  - id: recesso
    text: Se il caffè non piace, solo i privati possono restituirlo, entro 14 giorni dalla consegna e a confezione chiusa.
    rule:
      when: problema == "non_piace"
      expect:
        reso_ammesso: tipo_cliente == "privato" && !confezione_aperta && days_between(ordine.consegnato_il, now) <= 14
  - id: controllo-qualita
    text: Un difetto che riguarda almeno 5 sacchetti va segnalato al controllo qualità. I gusti personali non sono un difetto.
    rule:
      expect:
        segnala_qualita: problema != "non_piace" && sacchetti_interessati >= 5
