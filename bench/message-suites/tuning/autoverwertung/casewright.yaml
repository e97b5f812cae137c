version: 1
product: >-
  Chat-Assistent einer zertifizierten Autoverwertung bei Kassel. Halter melden ihr Altauto an und erfahren,
  ob wir es annehmen, was wir dafür zahlen und was die Abholung kostet.
language: de-DE
now: 2026-03-17T09:00:00Z
timezone: Europe/Berlin
input: input.schema.json
facts:
  type: object
  required: [antrieb, leergewicht_kg, erstzulassung, rollfaehig, brief_vorhanden]
  properties:
    antrieb:
      enum: [benzin, diesel, hybrid, elektro]
      description: Antriebsart des Autos.
      x-casewright-is-told: true
    leergewicht_kg:
      type: integer
      minimum: 700
      maximum: 2600
      multipleOf: 10
      description: Leergewicht laut Fahrzeugschein, in Kilogramm.
      x-casewright-is-told: true
    erstzulassung:
      type: string
      format: date
      description: Tag der Erstzulassung.
      x-casewright-is-told: true
    rollfaehig:
      type: boolean
      description: Das Auto lässt sich noch rollen und lenken.
      x-casewright-is-told: true
    brief_vorhanden:
      type: boolean
      description: Der Halter hat den Fahrzeugbrief.
      x-casewright-is-told: true
assume:
  - years_between(erstzulassung, now) >= 3 && years_between(erstzulassung, now) <= 35
  - antrieb in ["benzin", "diesel"] || years_between(erstzulassung, now) <= 15
let:
  annehmbar: brief_vorhanden && antrieb != "elektro"
specs:
  - id: annahme
    text: Wir nehmen ein Auto nur mit Fahrzeugbrief an. Reine Elektroautos nehmen wir nicht an.
    rule:
      expect:
        angenommen: annehmbar
  - id: ankaufspreis
    text: Für ein angenommenes Auto zahlen wir 0,12 € je Kilogramm Leergewicht. Liegt die Erstzulassung weniger als 12 Jahre zurück, kommen 200 € für Ersatzteile dazu.
    rule:
      when: annehmbar
      expect:
        ankaufspreis_euro: "leergewicht_kg * 0.12 + (years_between(erstzulassung, now) < 12 ? 200 : 0)"
  - id: abholung
    text: Die Abholung eines angenommenen Autos ist bis 25 km kostenlos und kostet darüber 49 €. Ist es nicht rollfähig, berechnen wir zusätzlich 70 €.
    rule:
      when: annehmbar
      expect:
        abholkosten_euro: "(entfernung_km <= 25 ? 0 : 49) + (rollfaehig ? 0 : 70)"
