version: 1
product: >-
  Digitale Meldestelle der Jagdgenossenschaft Oberes Kinzigtal. Landwirte melden hier Wildschäden auf ihren
  Flächen und erfahren, ob die Meldung rechtzeitig ist, ob Ersatz in Betracht kommt und wie es weitergeht.
language: de
now: 2026-08-24T08:00:00Z
timezone: Europe/Berlin
input: input.schema.json

facts:
  type: object
  required: [entdeckt_am, wildart, kultur, flaeche_qm, eingezaeunt]
  properties:
    entdeckt_am:
      type: string
      format: date
      description: Tag, an dem der Landwirt den Schaden bemerkt hat
      x-casewright-is-told: true
    wildart:
      enum: [Wildschwein, Reh, Dachs, Krähe]
      description: Tierart, die den Schaden den Spuren nach verursacht hat
      x-casewright-is-told: true
    kultur:
      enum: [Mais, Weizen, Grünland, Erdbeeren]
      description: Was auf der Fläche wächst
      x-casewright-is-told: true
    flaeche_qm:
      type: integer
      minimum: 10
      maximum: 20000
      description: Geschädigte Fläche in Quadratmetern
      x-casewright-is-told: true
    eingezaeunt:
      type: boolean
      description: Die Fläche war mit einem Wildzaun geschützt
      x-casewright-is-told: true

assume:
  - days_between(entdeckt_am, now) >= 0
  - days_between(entdeckt_am, now) <= 30

specs:
  - id: WS-01
    text: Der Schaden ist binnen 7 Tagen nach Kenntnis zu melden.
    rule:
      expect:
        fristgerecht: days_between(entdeckt_am, now) <= 7
  - id: WS-02
    text: Ersatzfähig sind dem Grunde nach nur Schäden durch Wildschweine und Rehe. Bei Erdbeeren (Sonderkultur) gilt dies nur, sofern die Fläche eingezäunt war.
    rule:
      expect:
        dem_grunde_nach_ersatzfaehig: wildart in ["Wildschwein", "Reh"] && (kultur != "Erdbeeren" || eingezaeunt)
  - id: WS-03
    text: Bei Schwarzwildschäden wird ein Schätzer bestellt, wenn mindestens 2500 Quadratmeter betroffen sind oder der Betrieb im laufenden Jagdjahr bereits mehr als 2 Meldungen abgegeben hat.
    rule:
      when: wildart == "Wildschwein"
      expect:
        schaetzer_bestellen: flaeche_qm >= 2500 || meldungen_im_jagdjahr > 2
