version: 1
product: Assistent einer Volkssternwarte. Besucher schreiben uns, um eine Führung für ihre Gruppe anzufragen.
now: 2026-09-21T15:00:00Z
timezone: Europe/Vienna
input:
  type: object
  required: [anfrage, programm]
  properties:
    anfrage: { type: string, x-casewright-is-message: true }
    programm: { enum: [sonnenbeobachtung, abendfuehrung, lange_nacht] }
facts:
  type: object
  required: [gruppenart, teilnehmerzahl, alter_des_juengsten, rollstuhl]
  properties:
    gruppenart: { enum: [familie, schulklasse, verein, freundeskreis], x-casewright-is-told: true }
    teilnehmerzahl: { type: integer, minimum: 2, maximum: 40, x-casewright-is-told: true }
    alter_des_juengsten:
      {
        type: integer,
        minimum: 3,
        maximum: 60,
        description: Alter der jüngsten Person in Jahren,
        x-casewright-is-told: true,
      }
    rollstuhl:
      {
        type: boolean,
        description: Jemand in der Gruppe ist auf einen Rollstuhl angewiesen,
        x-casewright-is-told: true,
      }
assume:
  - gruppenart != "schulklasse" || (teilnehmerzahl >= 12 && alter_des_juengsten >= 6 && alter_des_juengsten <= 18)
  - gruppenart != "familie" || teilnehmerzahl <= 12
specs:
  - id: mindestalter
    text: Die Abendführung ist ab 6 Jahren, die Lange Nacht ab 12. Zur Sonnenbeobachtung dürfen alle.
    rule:
      expect:
        teilnahme_moeglich: programm == "sonnenbeobachtung" || (programm == "abendfuehrung" && alter_des_juengsten >= 6) || (programm == "lange_nacht" && alter_des_juengsten >= 12)
  - id: teilung
    text: In die Kuppel passen 20 Personen. Größere Gruppen werden geteilt.
    rule:
      expect:
        gruppe_teilen: teilnehmerzahl > 20
  - id: eintritt
    text: Der Eintritt beträgt 9 € pro Person, für Schulklassen 4 €.
    rule:
      expect:
        preis_pro_person: 'gruppenart == "schulklasse" ? 4 : 9'
  - id: barrierefrei
    text: Die Kuppel ist nur über eine Treppe erreichbar. Für Gäste im Rollstuhl bauen wir ein Teleskop auf der Terrasse auf.
    rule:
      expect:
        terrassenteleskop: rollstuhl
