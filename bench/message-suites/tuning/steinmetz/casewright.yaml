version: 1
language: de
product: Kundenassistent eines Steinmetzbetriebs, der Angehörige zu Grabmalen und Inschriften berät.
now: 2026-06-02T09:30:00Z
input:
  type: object
  required: [anfrage, friedhof]
  properties:
    anfrage: { type: string, x-casewright-is-message: true }
    friedhof: { enum: [Hauptfriedhof, Waldfriedhof, Südfriedhof], description: Im Formular gewählter Friedhof }
facts:
  type: object
  required: [grabart, beisetzung_am, anzahl_zeichen, vergoldet, steinhoehe_cm]
  properties:
    grabart: { enum: [Einzelgrab, Doppelgrab, Urnengrab], x-casewright-is-told: true }
    beisetzung_am: { type: string, format: date, description: Tag der Beisetzung, x-casewright-is-told: true }
    anzahl_zeichen:
      {
        type: integer,
        minimum: 10,
        maximum: 90,
        description: Buchstaben und Ziffern der Inschrift,
        x-casewright-is-told: true,
      }
    vergoldet:
      { type: boolean, description: Die Schrift soll mit Blattgold ausgelegt werden, x-casewright-is-told: true }
    steinhoehe_cm:
      { type: integer, minimum: 40, maximum: 160, description: Gewünschte Höhe des Steins, x-casewright-is-told: true }
assume:
  - days_between(beisetzung_am, now) >= 7 && days_between(beisetzung_am, now) <= 500
specs:
  - id: wartezeit
    text: Auf einem Urnengrab setzen wir den Stein sofort, auf Erdgräbern frühestens 6 Monate nach der Beisetzung.
    rule:
      expect:
        jetzt_setzbar: grabart == "Urnengrab" || months_between(beisetzung_am, now) >= 6
  - id: hoehe
    text: Die Friedhofssatzung erlaubt auf Urnengräbern Steine bis 80 cm, sonst bis 120 cm.
    rule:
      expect:
        hoehe_zulaessig: 'steinhoehe_cm <= (grabart == "Urnengrab" ? 80 : 120)'
  - id: inschrift
    text: Ein Zeichen kostet 14 Euro, vergoldet 19 Euro.
    rule:
      expect:
        preis_inschrift: "anzahl_zeichen * (vergoldet ? 19 : 14)"
