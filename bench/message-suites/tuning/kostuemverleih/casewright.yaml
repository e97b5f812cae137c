version: 1
product: Kundenchat eines Kostümverleihs. Er beantwortet Fragen zur Rückgabe und nennt anfallende Gebühren.
language: de-DE
now: 2026-02-23T10:00:00Z
input:
  type: object
  required: [kundennachricht, leihschein, schutzpaket]
  properties:
    kundennachricht: { type: string, x-casewright-is-message: true }
    leihschein: { type: string, pattern: "^KV[0-9]{4}$" }
    schutzpaket:
      { type: boolean, description: Beim Ausleihen wurde das Schutzpaket gebucht, x-casewright-is-trusted: true }
facts:
  type: object
  required: [tage_zu_spaet, zustand, zubehoer_vollstaendig, selbst_gewaschen]
  properties:
    tage_zu_spaet:
      {
        type: integer,
        minimum: 0,
        maximum: 14,
        description: Um wie viele Tage sich die Rückgabe verspätet,
        x-casewright-is-told: true,
      }
    zustand: { enum: [einwandfrei, fleckig, eingerissen], description: Zustand des Kostüms, x-casewright-is-told: true }
    zubehoer_vollstaendig:
      { type: boolean, description: "Hut, Perücke und übriges Zubehör sind noch da", x-casewright-is-told: true }
    selbst_gewaschen:
      { type: boolean, description: Der Kunde hat das Kostüm selbst gewaschen, x-casewright-is-told: true }
specs:
  - id: verspaetung
    text: Jeder Tag Verspätung kostet 8 €, höchstens aber 60 €.
    rule:
      expect:
        saeumnisgebuehr: min(60, 8 * tage_zu_spaet)
  - id: kaution
    text: Die Kaution gibt es sofort zurück, wenn das Zubehör vollständig ist, das Kostüm nicht selbst gewaschen wurde und es einwandfrei ist. Mit Schutzpaket spielen Flecken und Risse keine Rolle.
    rule:
      expect:
        kaution_sofort_zurueck: zubehoer_vollstaendig && !selbst_gewaschen && (zustand == "einwandfrei" || schutzpaket)
