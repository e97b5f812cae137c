version: 1
product: Interner Assistent einer Eisengießerei. Unsere Schmelzer melden vor dem Abguss ihre Pfanne und fragen nach der Freigabe.
now: 2026-02-17T06:20:00Z
timezone: Europe/Berlin
input:
  type: object
  required: [nachricht, schicht]
  properties:
    nachricht: { type: string, x-casewright-is-message: true }
    schicht: { enum: [frueh, spaet, nacht], x-casewright-is-trusted: true }
facts:
  type: object
  required: [werkstoff, temperatur, standzeit_minuten, probe_genommen, pfanne_neu_zugestellt]
  properties:
    werkstoff: { enum: [grauguss, sphaeroguss, temperguss], x-casewright-is-told: true }
    temperatur:
      type: integer
      minimum: 1300
      maximum: 1540
      multipleOf: 5
      description: Zuletzt gemessene Temperatur der Schmelze in °C
      x-casewright-is-told: true
    standzeit_minuten:
      type: integer
      minimum: 1
      maximum: 30
      description: Wie lange das Eisen schon in der Pfanne steht
      x-casewright-is-told: true
    probe_genommen: { type: boolean, x-casewright-is-told: true }
    pfanne_neu_zugestellt:
      type: boolean
      description: Die Pfanne ist zum ersten Mal mit neuer Auskleidung im Einsatz
      x-casewright-is-told: true
specs:
  - id: freigabe
    text: Freigegeben wird nur zwischen 1380 und 1460 °C und nur, wenn die Spektrometerprobe genommen wurde.
    rule:
      expect:
        freigabe: temperatur >= 1380 && temperatur <= 1460 && probe_genommen
  - id: abklingen
    text: Steht Sphäroguss länger als 12 Minuten in der Pfanne, muss vor dem Gießen nachbehandelt werden.
    rule:
      when: werkstoff == "sphaeroguss"
      expect:
        nachbehandeln: standzeit_minuten > 12
  - id: meister
    text: Bei einer neu zugestellten Pfanne oder über 1500 °C wird der Schichtmeister gerufen.
    rule:
      expect:
        meister_rufen: pfanne_neu_zugestellt || temperatur > 1500
