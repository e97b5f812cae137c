version: 1
product: >
  Online-Assistent des Ordnungsamts für Bauherren. Er klärt, ob ein Grundstück vor Erdarbeiten
  auf Blindgänger überprüft werden muss, und nimmt den Antrag auf Luftbildauswertung entgegen.
language: de-DE
now: 2026-02-16T09:00:00+01:00
timezone: Europe/Berlin
input: input.schema.json
facts:
  type: object
  required: [vorhaben, aushubtiefe_cm, eigentuemer, baubeginn]
  properties:
    vorhaben:
      type: string
      enum: [neubau, anbau, pool, leitungsgraben]
      description: Art des Bauvorhabens
      x-casewright-is-told: true
    aushubtiefe_cm:
      type: integer
      minimum: 30
      maximum: 400
      multipleOf: 10
      description: Geplante Tiefe des Aushubs in Zentimetern
      x-casewright-is-told: true
    eigentuemer:
      type: boolean
      x-casewright-is-told: true
    baubeginn:
      type: string
      format: date
      x-casewright-is-told: true
assume:
  - days_between(now, baubeginn) >= 3 && days_between(now, baubeginn) <= 240
let:
  pflichtig: vorhaben == "neubau" || verdachtsflaeche || aushubtiefe_cm > 80
specs:
  - id: auswertung
    text: Eine Luftbildauswertung ist bei jedem Neubau, auf Verdachtsflächen sowie bei einem Aushub von mehr als 80 cm erforderlich.
    rule:
      expect:
        auswertung_erforderlich: pflichtig
  - id: vollmacht
    text: Wer den Antrag stellt, ohne Eigentümer des Grundstücks zu sein, muss eine Vollmacht vorlegen.
    rule:
      when: pflichtig
      expect:
        vollmacht_anfordern: "!eigentuemer"
  - id: gebuehr
    text: Die Gebühr beträgt 95 Euro. Liegen bis zum Baubeginn weniger als 42 Tage, wird der Antrag als Eilantrag für 180 Euro bearbeitet.
    rule:
      when: pflichtig
      expect:
        gebuehr: "days_between(now, baubeginn) < 42 ? 180 : 95"
