version: 1
product: Chat-Assistent des städtischen Fundbüros. Er sagt Bürgerinnen und Bürgern, ob sie eine verlorene Sache zurückbekommen und was das kostet.
language: de-DE
now: 2026-05-12T10:00:00Z
input:
  type: object
  required: [nachricht, treffer_im_bestand]
  properties:
    nachricht: { type: string, x-casewright-is-message: true }
    treffer_im_bestand: { type: boolean, x-casewright-is-trusted: true }
    stadtteil: { enum: [Altstadt, Nordstadt, Weststadt] }
facts:
  type: object
  required: [gegenstand, verloren_am, wert_euro, eigentumsnachweis]
  properties:
    gegenstand: { enum: [Handy, Uhr, Rucksack, Jacke], x-casewright-is-told: true }
    verloren_am: { type: string, format: date, description: Tag des Verlusts, x-casewright-is-told: true }
    wert_euro:
      { type: integer, minimum: 10, maximum: 900, description: Geschätzter Wert in Euro, x-casewright-is-told: true }
    eigentumsnachweis:
      type: boolean
      description: Ein Kaufbeleg oder ein Foto des Gegenstands ist vorhanden
      x-casewright-is-told: true
assume:
  - days_between(verloren_am, now) >= 1 && days_between(verloren_am, now) <= 300
specs:
  - id: herausgabe
    text: Wir geben eine Sache heraus, wenn sie im Bestand ist und der Verlust weniger als 6 Monate zurückliegt. Bei Handys und Uhren brauchen wir außerdem einen Eigentumsnachweis.
    rule:
      expect:
        herausgabe: treffer_im_bestand && months_between(verloren_am, now) < 6 && (eigentumsnachweis || !(gegenstand in ["Handy", "Uhr"]))
  - id: gebuehr
    text: Die Aufbewahrungsgebühr beträgt 5 Euro bei einem Wert bis 100 Euro, darüber 15 Euro.
    rule:
      when: treffer_im_bestand
      expect:
        gebuehr_euro: "wert_euro <= 100 ? 5 : 15"
