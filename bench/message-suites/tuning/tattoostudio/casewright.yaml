version: 1
product: Kundenchat eines Tattoostudios, der Termine zum Nachstechen vergibt und sagt, ob sie etwas kosten.
language: de
now: 2026-06-15T12:00:00Z
input:
  type: object
  required: [nachricht, kundennummer, wochen_seit_termin]
  properties:
    nachricht: { type: string, x-casewright-is-message: true }
    kundennummer: { type: string, pattern: "^K[0-9]{5}$" }
    wochen_seit_termin: { type: integer, minimum: 1, maximum: 52, description: Wochen seit der letzten Sitzung }
facts:
  type: object
  required: [koerperstelle, abgeheilt, groesse_cm]
  properties:
    koerperstelle:
      enum: [Unterarm, Schulter, Wade, Hand, Fuß]
      description: Wo das Tattoo sitzt
      x-casewright-is-told: true
    abgeheilt:
      type: boolean
      description: Die Haut ist vollständig abgeheilt
      x-casewright-is-told: true
    groesse_cm:
      type: integer
      minimum: 2
      maximum: 40
      description: Länge des Motivs in Zentimetern
      x-casewright-is-told: true
specs:
  - id: nachstechtermin
    text: Einen Termin zum Nachstechen vergeben wir frühestens 4 Wochen nach der Sitzung und nur, wenn die Haut vollständig abgeheilt ist.
    rule:
      expect:
        termin_moeglich: abgeheilt && wochen_seit_termin >= 4
  - id: kosten
    text: Wer sich bis 12 Wochen nach der Sitzung meldet, bekommt Motive bis 20 cm kostenlos nachgestochen. An Händen und Füßen ist das Nachstechen immer kostenpflichtig.
    rule:
      expect:
        kostenlos: wochen_seit_termin <= 12 && groesse_cm <= 20 && !(koerperstelle in ["Hand", "Fuß"])
