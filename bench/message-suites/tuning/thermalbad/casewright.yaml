version: 1
product: Gästeassistent eines Thermalbads mit Saunalandschaft. Er nennt Eintrittspreise und sagt, wer in die Sauna darf.
language: de-DE
now: 2026-11-06T14:00:00Z
input:
  type: object
  required: [nachricht, kurkarte]
  properties:
    nachricht: { type: string, x-casewright-is-message: true }
    kurkarte:
      { type: boolean, description: Im Kundenkonto ist eine Kurkarte hinterlegt, x-casewright-is-session-wide: true }
facts:
  type: object
  required: [aufenthalt, mit_sauna, personen, alter_juengster_gast]
  properties:
    aufenthalt:
      {
        enum: [zwei_Stunden, halber_Tag, ganzer_Tag],
        description: Wie lange die Gäste bleiben wollen,
        x-casewright-is-told: true,
      }
    mit_sauna: { type: boolean, description: Die Gäste möchten auch in die Sauna, x-casewright-is-told: true }
    personen:
      { type: integer, minimum: 2, maximum: 14, description: Wie viele Personen kommen, x-casewright-is-told: true }
    alter_juengster_gast:
      {
        type: integer,
        minimum: 3,
        maximum: 70,
        description: Alter der jüngsten Person in Jahren,
        x-casewright-is-told: true,
      }
specs:
  - id: eintritt
    text: Der Eintritt kostet pro Person 16 € für zwei Stunden, 22 € für den halben und 29 € für den ganzen Tag. Mit Kurkarte sind es 3 € weniger.
    rule:
      expect:
        preis_pro_person: '{"zwei_Stunden": 16, "halber_Tag": 22, "ganzer_Tag": 29}[aufenthalt] - (kurkarte ? 3 : 0)'
  - id: sauna
    text: Die Saunalandschaft ist Gästen ab 16 Jahren vorbehalten.
    rule:
      when: mit_sauna
      expect:
        alle_duerfen_in_die_sauna: alter_juengster_gast >= 16
  - id: gruppen
    text: Gruppen ab 8 Personen müssen sich vorher anmelden.
    rule:
      expect:
        anmeldung_noetig: personen >= 8
