version: 1
product: Assistent eines städtischen Tierheims. Er beantwortet Anfragen von Menschen, die ein Tier bei sich aufnehmen möchten.
now: 2026-09-14T09:00:00Z
input:
  type: object
  required: [nachricht]
  properties:
    nachricht: { type: string, x-casewright-is-message: true }
facts:
  type: object
  required: [tierart, wohnt_zur_miete, stunden_allein, erfahrung_mit_tierart, wunschtermin]
  properties:
    tierart: { enum: [hund, katze, kaninchen, wellensittich], x-casewright-is-told: true }
    wohnt_zur_miete: { type: boolean, x-casewright-is-told: true }
    stunden_allein:
      type: integer
      minimum: 0
      maximum: 10
      description: Wie viele Stunden das Tier an einem Werktag allein wäre
      x-casewright-is-told: true
    erfahrung_mit_tierart:
      type: boolean
      description: Die Person hat schon einmal ein solches Tier gehalten
      x-casewright-is-told: true
    wunschtermin:
      {
        type: string,
        format: date,
        description: Gewünschter Tag für das Kennenlernen im Tierheim,
        x-casewright-is-told: true,
      }
assume:
  - days_between(now, wunschtermin) >= 0 && days_between(now, wunschtermin) <= 45
specs:
  - id: alleinbleiben
    text: Hunde vermitteln wir nur, wenn sie höchstens 5 Stunden am Tag allein sind. Bei allen anderen Tieren sind es höchstens 9 Stunden.
    rule:
      expect:
        vermittlung_moeglich: 'stunden_allein <= (tierart == "hund" ? 5 : 9)'
  - id: vermieter
    text: Wer zur Miete wohnt, braucht für einen Hund oder eine Katze die schriftliche Zustimmung des Vermieters.
    rule:
      expect:
        zustimmung_noetig: wohnt_zur_miete && tierart in ["hund", "katze"]
  - id: erster-hund
    text: Wer noch nie einen Hund hatte, führt vor der Vermittlung ein Beratungsgespräch mit unserer Hundetrainerin.
    rule:
      when: tierart == "hund"
      expect:
        beratung_noetig: "!erfahrung_mit_tierart"
  - id: kennenlernen
    text: Termine zum Kennenlernen vergeben wir mindestens 2 und höchstens 21 Tage im Voraus.
    rule:
      let:
        vorlauf: days_between(now, wunschtermin)
      expect:
        termin_moeglich: vorlauf >= 2 && vorlauf <= 21
