version: 1
product: Assistent einer Umzugsfirma, der Kunden sagt, ob ein Aufpreis anfällt.
language: de
now: 2026-06-15T12:00:00Z
facts:
  type: object
  required: [stockwerk, aufzug]
  properties:
    stockwerk: { type: integer, minimum: 1, maximum: 12, x-casewright-is-told: true }
    aufzug: { type: boolean, description: Das Haus hat einen Aufzug, x-casewright-is-told: true }
specs:
  - id: aufpreis
    text: Ein Umzug kostet ab dem 3. Stock einen Aufpreis, wenn es keinen Aufzug gibt.
    rule:
      expect:
        aufpreis: stockwerk >= 3 && !aufzug
