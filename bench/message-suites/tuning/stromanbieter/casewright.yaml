version: 1
product: Kundenchat eines Stromanbieters, der den monatlichen Abschlag senkt und Ratenzahlungen vereinbart.
language: de
now: 2026-06-15T12:00:00Z
input:
  type: object
  required: [nachricht, vertragskonto, bisheriger_abschlag, offene_mahnung]
  properties:
    nachricht: { type: string, x-casewright-is-message: true }
    vertragskonto: { type: string, pattern: "^VK[0-9]{8}$" }
    bisheriger_abschlag: { type: integer, minimum: 50, maximum: 240, description: Aktueller Abschlag in Euro pro Monat }
    offene_mahnung: { type: boolean, x-casewright-is-trusted: true }
facts:
  type: object
  required: [anliegen, wunschabschlag, haushalt_verkleinert, anzahl_raten]
  properties:
    anliegen: { enum: [abschlag_senken, nachzahlung_in_raten], x-casewright-is-told: true }
    wunschabschlag:
      {
        type: integer,
        minimum: 20,
        maximum: 230,
        description: Gewünschter Abschlag in Euro pro Monat,
        x-casewright-is-told: true,
      }
    haushalt_verkleinert:
      { type: boolean, description: Seit der letzten Abrechnung ist jemand ausgezogen, x-casewright-is-told: true }
    anzahl_raten:
      {
        type: integer,
        minimum: 2,
        maximum: 18,
        description: Gewünschte Zahl der Monatsraten,
        x-casewright-is-told: true,
      }
assume:
  - wunschabschlag < bisheriger_abschlag
specs:
  - id: abschlag
    text: Der Abschlag lässt sich um höchstens 15 Euro senken, oder um höchstens 40 Euro, wenn jemand aus dem Haushalt ausgezogen ist.
    rule:
      when: anliegen == "abschlag_senken"
      expect:
        abschlag_geaendert: "bisheriger_abschlag - wunschabschlag <= (haushalt_verkleinert ? 40 : 15)"
  - id: raten
    text: Eine Nachzahlung kann auf bis zu 9 Monatsraten verteilt werden, bei einer offenen Mahnung nur auf bis zu 3.
    rule:
      when: anliegen == "nachzahlung_in_raten"
      expect:
        raten_bewilligt: "anzahl_raten <= (offene_mahnung ? 3 : 9)"
