version: 1
product: Assistant d'un atelier de récupération de données. Il donne une première estimation aux clients qui n'ont plus accès à leurs fichiers.
language: fr
now: 2026-03-17T10:00:00Z
timezone: Europe/Paris
input: input.schema.json
facts:
  type: object
  required: [support, incident, capacite_go, date_incident, deja_ouvert]
  properties:
    support:
      enum: [disque_dur, ssd, cle_usb]
      x-casewright-is-told: true
    incident:
      enum: [effacement, chute, liquide, non_reconnu]
      description: Ce qui est arrivé au support.
      x-casewright-is-told: true
    capacite_go:
      type: integer
      enum: [32, 64, 128, 256, 500, 1000, 2000, 4000]
      description: Capacité du support, en gigaoctets.
      x-casewright-is-told: true
    date_incident:
      type: string
      format: date
      x-casewright-is-told: true
    deja_ouvert:
      type: boolean
      description: Le client ou un autre réparateur a déjà démonté le support.
      x-casewright-is-told: true
assume:
  - days_between(date_incident, now) >= 0 && days_between(date_incident, now) <= 120
  - 'support == "cle_usb" ? capacite_go <= 256 : capacite_go >= 128'
specs:
  - id: diagnostic
    text: Le diagnostic est gratuit, sauf si le support a déjà été ouvert. Il coûte alors 60 euros.
    rule:
      expect:
        frais_diagnostic: "deja_ouvert ? 60 : 0"
  - id: salle-blanche
    text: Un disque dur tombé ou mouillé part en salle blanche.
    rule:
      expect:
        salle_blanche: support == "disque_dur" && incident in ["chute", "liquide"]
  - id: forfait-effacement
    text: Pour un simple effacement, le forfait est de 120 euros jusqu'à 500 Go et de 190 euros au-delà.
    rule:
      when: incident == "effacement"
      expect:
        forfait: "capacite_go <= 500 ? 120 : 190"
  - id: priorite
    text: Sont prioritaires les professionnels et les supports mouillés depuis 3 jours au plus.
    rule:
      expect:
        prioritaire: type_de_compte == "professionnel" || (incident == "liquide" && days_between(date_incident, now) <= 3)
