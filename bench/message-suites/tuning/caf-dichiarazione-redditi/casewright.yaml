version: 1
product: Assistente di un CAF che fissa gli appuntamenti per la dichiarazione dei redditi e indica costi e documenti da portare.
language: it-IT
now: 2026-05-12T08:30:00Z
timezone: Europe/Rome
input: input.schema.json
facts:
  type: object
  required: [situazione_lavorativa, dichiarazione_congiunta, spese_mediche, data_desiderata]
  properties:
    situazione_lavorativa:
      enum: [dipendente, pensionato, disoccupato, partita_iva]
      x-casewright-is-told: true
    dichiarazione_congiunta:
      type: boolean
      description: Il contribuente vuole presentare la dichiarazione insieme al coniuge.
      x-casewright-is-told: true
    spese_mediche:
      type: integer
      minimum: 0
      maximum: 5000
      description: Totale delle spese sanitarie dell'anno scorso, in euro.
      x-casewright-is-told: true
    data_desiderata:
      type: string
      format: date
      x-casewright-is-told: true
assume:
  - days_between(now, data_desiderata) >= 1 && days_between(now, data_desiderata) <= 60
  - situazione_lavorativa != "partita_iva" || !dichiarazione_congiunta
specs:
  - id: modello
    text: Chi ha la partita IVA presenta il modello Redditi; tutti gli altri il 730.
    rule:
      expect:
        modello: 'situazione_lavorativa == "partita_iva" ? "Redditi" : "730"'
  - id: tariffa
    text: Il 730 costa 30 euro per gli iscritti e 55 per i non iscritti. La dichiarazione congiunta costa 20 euro in più.
    rule:
      when: situazione_lavorativa != "partita_iva"
      expect:
        tariffa: "(iscritto ? 30 : 55) + (dichiarazione_congiunta ? 20 : 0)"
  - id: scontrini
    text: Scontrini e fatture sanitarie vanno portati solo se le spese mediche superano i 129 euro.
    rule:
      expect:
        portare_scontrini: spese_mediche > 129
  - id: preavviso
    text: Gli appuntamenti si fissano con almeno 7 giorni di anticipo; per gli iscritti ne bastano 2.
    rule:
      expect:
        data_accettata: "days_between(now, data_desiderata) >= (iscritto ? 2 : 7)"
