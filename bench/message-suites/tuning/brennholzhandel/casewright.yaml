version: 1
product: Bestellassistent eines Brennholzhändlers. Er nennt Kunden den Preis für Holz und Lieferung.
language: de-DE
now: 2026-10-05T08:00:00Z
input:
  type: object
  required: [nachricht, stammkunde]
  properties:
    nachricht: { type: string, x-casewright-is-message: true }
    stammkunde: { type: boolean, x-casewright-is-trusted: true }
facts:
  type: object
  required: [holzart, raummeter, entfernung_km, einstapeln]
  properties:
    holzart: { enum: [Buche, Eiche, Birke, Fichte], x-casewright-is-told: true }
    raummeter:
      {
        type: number,
        minimum: 1,
        maximum: 12,
        multipleOf: 0.5,
        description: Gewünschte Menge in Raummetern,
        x-casewright-is-told: true,
      }
    entfernung_km:
      {
        type: integer,
        minimum: 1,
        maximum: 60,
        description: Entfernung der Lieferadresse von unserem Hof,
        x-casewright-is-told: true,
      }
    einstapeln: { type: boolean, description: Der Kunde möchte das Holz gestapelt bekommen, x-casewright-is-told: true }
specs:
  - id: holzpreis
    text: Der Raummeter Buche oder Eiche kostet 140 €, Birke 120 € und Fichte 90 €. Fürs Einstapeln kommen 20 € je Raummeter dazu.
    rule:
      let:
        grundpreis: '{"Buche": 140, "Eiche": 140, "Birke": 120, "Fichte": 90}[holzart]'
      expect:
        holzpreis: "raummeter * (grundpreis + (einstapeln ? 20 : 0))"
  - id: liefergebiet
    text: Wir liefern bis 40 km und erst ab 2 Raummetern.
    rule:
      expect:
        lieferbar: entfernung_km <= 40 && raummeter >= 2
  - id: lieferkosten
    text: Bis 15 km und für Stammkunden ist die Lieferung frei, sonst kostet sie 35 €.
    rule:
      when: entfernung_km <= 40 && raummeter >= 2
      expect:
        lieferkosten: "entfernung_km <= 15 || stammkunde ? 0 : 35"
