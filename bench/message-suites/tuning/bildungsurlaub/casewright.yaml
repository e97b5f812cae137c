version: 1
product: Assistent der Personalabteilung eines Maschinenbauers. Prüft Anfragen der Beschäftigten zum Bildungsurlaub.
language: de
now: 2026-03-02T08:00:00Z
timezone: Europe/Berlin
input: input.schema.json
facts:
  type: object
  required: [kursart, kurs_anerkannt, in_probezeit, vertretung_geklaert, beantragte_tage, kursbeginn]
  properties:
    kursart:
      enum: [fachlich, sprachkurs, politische_bildung]
      x-casewright-is-told: true
    kurs_anerkannt:
      type: boolean
      description: Der Kurs ist im Bundesland des Arbeitsorts als Bildungsurlaub anerkannt (laut Bescheinigung des Veranstalters).
      x-casewright-is-told: true
    in_probezeit:
      type: boolean
      x-casewright-is-told: true
    vertretung_geklaert:
      type: boolean
      description: Steht schon fest, wer im Team während der Abwesenheit vertritt?
      x-casewright-is-told: true
    beantragte_tage:
      type: integer
      minimum: 1
      maximum: 15
      description: Arbeitstage, ohne An- und Abreise
      x-casewright-is-told: true
    kursbeginn:
      type: string
      format: date
      description: Erster Kurstag
      x-casewright-is-told: true
assume:
  - days_between(now, kursbeginn) >= 3 && days_between(now, kursbeginn) <= 240
specs:
  - id: anspruch
    text: Nach der Probezeit besteht Anspruch auf bis zu 5 Tage für einen anerkannten Kurs.
    rule:
      expect:
        anspruch: "!in_probezeit && kurs_anerkannt && beantragte_tage <= 5"
  - id: ruecksprache
    text: Beginnt der Kurs in weniger als 42 Tagen oder ist die Vertretung offen, muss die Führungskraft zustimmen.
    rule:
      expect:
        zustimmung_noetig: days_between(now, kursbeginn) < 42 || !vertretung_geklaert
  - id: zuschuss
    text: Fachliche Kurse bezuschussen wir mit bis zu 300 Euro, Sprachkurse mit bis zu 150 Euro, politische Bildung nicht.
    rule:
      expect:
        hoechstzuschuss: '{"fachlich": 300, "sprachkurs": 150, "politische_bildung": 0}[kursart]'
