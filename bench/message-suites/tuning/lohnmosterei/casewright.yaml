version: 1
language: de
product: Assistent einer Lohnmosterei, der Gartenbesitzern sagt, ob und zu welchem Preis ihr Obst zu Saft gepresst wird.
now: 2026-09-21T08:00:00Z
input:
  type: object
  required: [nachricht]
  properties:
    nachricht: { type: string, x-casewright-is-message: true }
facts:
  type: object
  required: [obstsorte, menge_kg, faule_stellen, eigene_kartons]
  properties:
    obstsorte: { enum: [Äpfel, Birnen, Quitten, Trauben], x-casewright-is-told: true }
    menge_kg:
      {
        type: integer,
        minimum: 10,
        maximum: 900,
        description: Gewicht der Ernte in Kilogramm,
        x-casewright-is-told: true,
      }
    faule_stellen: { type: boolean, description: Ein Teil des Obstes ist angefault, x-casewright-is-told: true }
    eigene_kartons:
      {
        type: boolean,
        description: Der Kunde bringt die Saftkartons vom Vorjahr wieder mit,
        x-casewright-is-told: true,
      }
specs:
  - id: annahme
    text: Wir pressen Äpfel, Birnen und Quitten ab 50 kg. Trauben und angefaultes Obst nehmen wir nicht an.
    rule:
      expect:
        angenommen: obstsorte != "Trauben" && menge_kg >= 50 && !faule_stellen
  - id: preis
    text: Die 5-Liter-Box kostet 6 Euro, mit eigenem Karton 5 Euro.
    rule:
      expect:
        preis_je_box: "eigene_kartons ? 5 : 6"
