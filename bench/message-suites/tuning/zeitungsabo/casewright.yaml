version: 1
product: Leserservice einer regionalen Tageszeitung, der Urlaubsänderungen für Abonnenten entgegennimmt.
language: de
now: 2026-07-06T09:00:00Z
timezone: Europe/Berlin
input: input.schema.json
facts:
  type: object
  required: [wunsch, urlaubsbeginn, dauer_tage, im_ausland]
  properties:
    wunsch:
      enum: [unterbrechen, nachsenden, spenden]
      description: Was während des Urlaubs mit der Zeitung geschehen soll.
      x-casewright-is-told: true
    urlaubsbeginn: { type: string, format: date, x-casewright-is-told: true }
    dauer_tage:
      type: integer
      minimum: 3
      maximum: 42
      description: Dauer der Abwesenheit in Tagen.
      x-casewright-is-told: true
    im_ausland: { type: boolean, x-casewright-is-told: true }
assume:
  - days_between(now, urlaubsbeginn) >= 1
  - days_between(now, urlaubsbeginn) <= 75
specs:
  - id: vorlauf
    text: Änderungen brauchen 3 Tage Vorlauf, Nachsendungen ins Ausland 7 Tage.
    rule:
      expect:
        termin_moeglich: 'days_between(now, urlaubsbeginn) >= (wunsch == "nachsenden" && im_ausland ? 7 : 3)'
  - id: gutschrift
    text: Bei einer Unterbrechung von mindestens 7 Tagen schreiben wir 1,50 € je Tag gut, bei kürzeren nichts.
    rule:
      when: wunsch == "unterbrechen"
      expect:
        gutschrift: "dauer_tage >= 7 ? dauer_tage * 1.5 : 0"
  - id: nachsendung
    text: Die Nachsendung ist im Inland kostenlos und kostet ins Ausland 2 € je Tag.
    rule:
      when: wunsch == "nachsenden"
      expect:
        nachsendegebuehr: "im_ausland ? dauer_tage * 2 : 0"
  - id: epaper
    text: Wer ein reines Print-Abo hat und seine Zeitung spendet, bekommt für die Urlaubszeit das E-Paper freigeschaltet.
    rule:
      expect:
        epaper_freischalten: abo == "print" && wunsch == "spenden"
