version: 1
product: Terminassistent der Physiotherapiepraxis am Stadtgraben in Göttingen. Nimmt Anfragen von Patienten mit Rezept entgegen.
language: de-DE
now: 2026-02-10T08:15:00Z
timezone: Europe/Berlin
input: input.schema.json
facts:
  type: object
  required: [rezeptdatum, heilmittel, anzahl_behandlungen, versicherung, zuzahlungsbefreit]
  properties:
    rezeptdatum:
      type: string
      format: date
      description: Ausstellungsdatum der Verordnung
      x-casewright-is-told: true
    heilmittel:
      enum: [Krankengymnastik, Manuelle Therapie, Lymphdrainage]
      x-casewright-is-told: true
    anzahl_behandlungen:
      type: integer
      minimum: 3
      maximum: 12
      description: Verordnete Einheiten laut Rezept
      x-casewright-is-told: true
    versicherung:
      enum: [gesetzlich, privat, BG]
      x-casewright-is-told: true
    zuzahlungsbefreit:
      type: boolean
      x-casewright-is-told: true
assume:
  - days_between(rezeptdatum, now) >= 0 && days_between(rezeptdatum, now) <= 70
  - versicherung == "gesetzlich" || !zuzahlungsbefreit
specs:
  - id: rezeptfrist
    text: Kassenrezepte nehmen wir bis 28 Tage nach Ausstellung an, BG-Rezepte bis 14 Tage. Für Privatrezepte gilt keine Frist.
    rule:
      expect:
        rezept_gueltig: 'versicherung == "privat" || days_between(rezeptdatum, now) <= (versicherung == "BG" ? 14 : 28)'
  - id: zuzahlung
    text: Gesetzlich Versicherte zahlen 10 Euro je Rezept und 3 Euro je Behandlung zu, sofern sie nicht befreit sind.
    rule:
      when: versicherung == "gesetzlich"
      expect:
        zuzahlung_euro: "zuzahlungsbefreit ? 0 : 10 + 3 * anzahl_behandlungen"
  - id: ersttermin
    text: Für Lymphdrainage planen wir 45 Minuten ein, sonst 20. Bei Neupatienten kommen beim ersten Termin 15 Minuten für den Befund dazu.
    rule:
      expect:
        dauer_minuten: '(heilmittel == "Lymphdrainage" ? 45 : 20) + (neupatient ? 15 : 0)'
