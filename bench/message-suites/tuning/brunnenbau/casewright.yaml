version: 1
product: Anfrage-Assistent eines Brunnenbaubetriebs in Brandenburg. Er prüft Anfragen für neue Brunnen und nennt einen Richtpreis.
language: de-DE
now: 2026-03-10T08:30:00Z
timezone: Europe/Berlin
input: input.schema.json
facts:
  type: object
  required: [nutzung, tiefe_m, wasserschutzgebiet, zufahrt_breite_cm]
  properties:
    nutzung:
      enum: [gartenbewaesserung, trinkwasser, viehtraenke]
      description: Wofür das Wasser genutzt werden soll.
      x-casewright-is-told: true
    tiefe_m:
      type: integer
      minimum: 5
      maximum: 60
      description: Gewünschte Bohrtiefe in Metern.
      x-casewright-is-told: true
    wasserschutzgebiet:
      type: boolean
      description: Ob das Grundstück in einem Wasserschutzgebiet liegt.
      x-casewright-is-told: true
    zufahrt_breite_cm:
      type: integer
      minimum: 70
      maximum: 400
      multipleOf: 10
      description: Breite der Zufahrt an der engsten Stelle in Zentimetern.
      x-casewright-is-told: true
specs:
  - id: genehmigung
    text: Im Wasserschutzgebiet und bei Trinkwasserbrunnen holen wir vorab eine Genehmigung der Wasserbehörde ein. Sonst genügt eine Anzeige.
    rule:
      expect:
        verfahren: 'wasserschutzgebiet || nutzung == "trinkwasser" ? "genehmigung" : "anzeige"'
  - id: zufahrt
    text: Bis 20 m Tiefe bohren wir mit dem Kleingerät, das 90 cm Zufahrt braucht. Für tiefere Bohrungen muss die Zufahrt mindestens 250 cm breit sein.
    rule:
      expect:
        zufahrt_ausreichend: "zufahrt_breite_cm >= (tiefe_m <= 20 ? 90 : 250)"
  - id: richtpreis
    text: Der Richtpreis beträgt 110 € je Bohrmeter. Bei mehr als 50 km Anfahrt kommen pauschal 180 € hinzu.
    rule:
      expect:
        richtpreis_eur: "tiefe_m * 110 + (entfernung_km > 50 ? 180 : 0)"
