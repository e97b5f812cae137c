version: 1
product: Chat der Straßenverkehrsbehörde einer Großstadt. Nimmt Anträge auf ein vorübergehendes Halteverbot vor dem Haus entgegen.
language: de
now: 2026-05-12T09:30:00Z
timezone: Europe/Berlin
input: input.schema.json
facts:
  type: object
  required: [anlass, laenge_meter, dauer_tage, gewerblich, hauptstrasse, eigene_schilder]
  properties:
    anlass:
      enum: [anlieferung, bauarbeiten, straßenfest]
      description: Wofür die Fläche frei bleiben soll.
      x-casewright-is-told: true
    laenge_meter:
      type: integer
      minimum: 5
      maximum: 80
      description: Länge der Zone in Metern, je Straßenseite
      x-casewright-is-told: true
    dauer_tage:
      type: integer
      minimum: 1
      maximum: 30
      x-casewright-is-told: true
    gewerblich:
      type: boolean
      x-casewright-is-told: true
    hauptstrasse:
      type: boolean
      description: Ja, wenn die Adresse an einer Hauptverkehrsstraße oder an einer Straße mit Linienbusverkehr liegt.
      x-casewright-is-told: true
    eigene_schilder:
      type: boolean
      description: Antragsteller stellt die Schilder selbst auf bzw. hat dafür eine Firma beauftragt
      x-casewright-is-told: true
specs:
  - id: gebuehr
    text: Die Genehmigung kostet privat 25 Euro und gewerblich 60 Euro. Ab 4 Tagen Dauer kommen 30 Euro hinzu.
    rule:
      expect:
        gebuehr: "(gewerblich ? 60 : 25) + (dauer_tage >= 4 ? 30 : 0)"
  - id: lageplan
    text: Ein Lageplan ist nötig an Hauptstraßen, bei Straßenfesten und bei Zonen von mehr als 25 Metern.
    rule:
      expect:
        lageplan_noetig: hauptstrasse || anlass == "straßenfest" || laenge_meter > 25
  - id: schilder
    text: Wer keine eigenen Schilder hat, kann sie für höchstens 7 Tage beim Bauhof leihen.
    rule:
      expect:
        leihschilder_anbieten: "!eigene_schilder && dauer_tage <= 7"
